import { execFileSync } from 'node:child_process';
import type { GameWindow } from '../../support/window.ts';

/** Real X11 input, which reaches the menu bar and goes through the keyboard layout. */
export const xdotool = (...args: string[]) => execFileSync('xdotool', args, { encoding: 'utf8' });

type Point = readonly [x: number, y: number];

/** A touch screen. */
export async function fingers({ page }: GameWindow) {
  const session = await page.context().newCDPSession(page);
  const send = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    points: readonly Point[],
    timestamp?: number,
  ) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const touch = {
    down: (...points: Point[]) => send('touchStart', points),
    move: (...points: Point[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
  };
  return {
    ...touch,
    async tap(point: Point) {
      await Promise.all([touch.down(point), touch.up()]);
    },
    /** The taps are stamped 150 ms apart, however long `between` takes. */
    async doubleTap(point: Point, between: () => Promise<unknown>) {
      const tap = (seconds: number) =>
        Promise.all([send('touchStart', [point], seconds), send('touchEnd', [], seconds + 0.03)]);
      const start = Date.now() / 1000 - 0.2;
      await tap(start);
      await between();
      await tap(start + 0.15);
    },
    /** Its events are sent at once, so that a busy machine cannot slow a flick down. */
    async swipe([x, y]: Point, across: number, down: number) {
      await Promise.all([
        touch.down([x, y]),
        touch.move([x + across / 2, y + down / 2]),
        touch.move([x + across, y + down]),
        touch.up(),
      ]);
    },
  };
}
