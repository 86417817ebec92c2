import { OFFSETS } from '../../compass.ts';
import { areNeighbours, columnOf, rowOf, type Size } from '../../grid.ts';
import type { Options } from './options.ts';
import { planOf } from './plan.ts';

/** Clockwise, so that an index counts quarter turns. */
export const DIRECTIONS = ['right', 'down', 'left', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** 1 for a turn to the right, -1 for one to the left, and 0 for straight on or straight back. */
export const turnBetween = (from: Direction, to: Direction): number =>
  [0, 1, 0, -1][(DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 4) % 4];

/** The next cell in a direction. Past an edge of the board lies the opposite edge. */
export function cellBeyond(size: Size, cell: number, direction: Direction): number {
  const { columns, rows } = size;
  const { y: down, x: across } = OFFSETS[direction];
  const row = (rowOf(size, cell) + down + rows) % rows;
  return row * columns + ((columnOf(size, cell) + across + columns) % columns);
}

const NO_PORTALS: ReadonlyMap<number, number> = new Map();

export const portalsOf = ({ stage }: Options) => (stage ? planOf(stage.drawing).portals : NO_PORTALS);

/** Where a step leads. One into a portal comes out beyond its other end, so nothing ever lies on a portal. */
export function cellAfter(options: Options, cell: number, direction: Direction): number {
  const next = cellBeyond(options, cell, direction);
  const otherEnd = portalsOf(options).get(next);
  return otherEnd === undefined ? next : cellBeyond(options, otherEnd, direction);
}

/** The direction of the step from `from` to `to`. */
export const directionBetween = (options: Options, from: number, to: number): Direction =>
  DIRECTIONS.find((direction) => cellAfter(options, from, direction) === to) ?? 'right';

export const crossesEdge = (size: Size, cell: number, direction: Direction) =>
  !areNeighbours(size, cell, cellBeyond(size, cell, direction));
