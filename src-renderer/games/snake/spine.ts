import {
  type Direction,
  directionBetween,
  DIRECTIONS,
  turnBetween,
} from '../../../src-core/games/snake/directions.ts';
import { courseOf } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import type { Point } from '../../board/geometry.ts';

// The line that the snake follows. Lengths are in cells, and angles run clockwise from the right.

export const QUARTER = Math.PI / 2;

/** The way through one cell, from the middle of one side to the middle of another: straight, or a quarter circle. */
export interface Stretch {
  readonly cell: number;
  readonly enters: Direction;
  readonly leaves: Direction;
}

export interface Bearing extends Point {
  readonly angle: number;
}

export const angleOf = (direction: Direction) => DIRECTIONS.indexOf(direction) * QUARTER;

export const ahead = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance,
});

export const CENTRE: Point = { x: 0, y: 0 };

/** The place `share` of the way along a stretch, measured from the centre of its cell. */
export function along({ enters, leaves }: Stretch, share: number): Bearing {
  const [first, turn] = [angleOf(enters), turnBetween(enters, leaves)];
  const entrance = ahead(CENTRE, first, -0.5);
  if (turn === 0) return { ...ahead(entrance, first, share), angle: first };
  const corner = ahead(entrance, first + turn * QUARTER, 0.5);
  const angle = first + turn * share * QUARTER;
  return { ...ahead(corner, angle - turn * QUARTER, 0.5), angle };
}

/** The stretches from the cell that the head is leaving back to the one behind the tail. */
export function stretchesOf(state: State): Stretch[] {
  const track = [...state.body, ...state.wake];
  const into = (index: number) => directionBetween(state.options, track[index + 1], track[index]);
  const stretches = track.slice(0, -1).map((cell, index) => ({
    cell,
    enters: into(index),
    leaves: index === 0 ? courseOf(state) : into(index - 1),
  }));
  // A crash is drawn as the beginning of the step that could not be taken.
  return state.phase === 'lost' ? stretches : stretches.slice(1);
}
