import type { Rectangle } from 'electron';
import { clamp } from '../src-core/grid.ts';

/** The page is whole down to this size, with room for the menu bar. */
export const SMALLEST = { width: 800, height: 430 };
const FIRST_SIZE = { width: 1100, height: 760 };

/** At a fractional display scale, a window comes out a few pixels larger than was asked for (electron/electron#27651). */
const ROUNDING = 5;

/** The remembered bounds, or the first ones, made to fit a work area. `frame` is the height of a title bar that lies outside the bounds. */
export function fitted(remembered: Rectangle | null, area: Rectangle, frame = 0): Rectangle {
  const wanted = remembered ?? FIRST_SIZE;
  const width = Math.min(Math.max(wanted.width, SMALLEST.width), area.width - ROUNDING);
  const height = Math.min(Math.max(wanted.height, SMALLEST.height), area.height - frame - ROUNDING);
  const place = (at: number | undefined, start: number, slack: number) =>
    clamp(at ?? start + (slack >> 1), start, start + slack);
  return {
    x: place(remembered?.x, area.x, area.width - width),
    y: place(remembered?.y, area.y + frame, area.height - frame - height),
    width,
    height,
  };
}

/** The bounds to remember: those that were asked for, for as long as the player has not changed them. */
export function steadied(reported: Rectangle, asked: Rectangle): Rectangle {
  const side = (name: keyof Rectangle) =>
    (Math.abs(reported[name] - asked[name]) <= ROUNDING ? asked : reported)[name];
  return { x: side('x'), y: side('y'), width: side('width'), height: side('height') };
}
