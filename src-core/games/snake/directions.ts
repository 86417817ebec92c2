import { OFFSETS } from '../../compass.ts';
import { columnOf, rowOf, type Size } from '../../grid.ts';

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

/** The direction in which `to` lies beyond `from`. */
export function directionBetween(size: Size, from: number, to: number): Direction {
  if (rowOf(size, from) === rowOf(size, to)) return cellBeyond(size, from, 'right') === to ? 'right' : 'left';
  return cellBeyond(size, from, 'down') === to ? 'down' : 'up';
}
