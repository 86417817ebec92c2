import * as v from 'valibot';
import { type Schema, whole } from './schema.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Cells in reading order, with 0 for an empty one. A "cell" in the code is an index into them. */
export interface Grid extends Size {
  readonly cells: readonly number[];
}

/** What a cell holds where `#` stands in a board file. It blocks the way, and never moves. */
export const STONE = -1;

export const gridSchema = (maxSide: number, lowest = 0): Schema<Grid> =>
  v.pipe(
    v.object({ columns: whole(1, maxSide), rows: whole(1, maxSide), cells: v.array(whole(lowest)) }),
    v.check((grid) => grid.cells.length === grid.columns * grid.rows),
  );

export const rowOf = (size: Size, cell: number) => Math.floor(cell / size.columns);
export const columnOf = (size: Size, cell: number) => cell % size.columns;

/** `[row, column]` counted from 1, as players and the command line name a cell. */
export const placeOf = (size: Size, cell: number): [row: number, column: number] => [
  rowOf(size, cell) + 1,
  columnOf(size, cell) + 1,
];

/** Whether two cells share a side. */
export function areNeighbours(size: Size, a: number, b: number): boolean {
  const apart = Math.abs(a - b);
  return apart === size.columns || (apart === 1 && Math.max(a, b) % size.columns !== 0);
}

export const filled = (length: number, value: number): number[] => Array<number>(length).fill(value);

export const gridOf = (rows: readonly (readonly number[])[]): Grid => ({
  columns: rows[0].length,
  rows: rows.length,
  cells: rows.flat(),
});

export const rowsOf = (grid: Grid): number[][] =>
  Array.from({ length: grid.rows }, (_, row) =>
    grid.cells.slice(row * grid.columns, (row + 1) * grid.columns),
  );

export const sizeName = (size: Size) => `${size.columns}×${size.rows}`;

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
