import { type Way, WAYS } from '../../compass.ts';
import { filled, type Grid } from '../../grid.ts';

/** Where a tile went. Two that end in the same cell have merged. */
export interface Trip {
  readonly from: number;
  readonly to: number;
  readonly tile: number;
}

export interface Slide {
  readonly cells: readonly number[];
  /** Of every tile, those that stayed included. */
  readonly trips: readonly Trip[];
  /** The cells whose tiles are new sums. */
  readonly merged: readonly number[];
  readonly moved: boolean;
}

/** The rows or columns of a board, each beginning at the wall that the tiles slide to. */
function linesOf({ columns, rows }: Grid, direction: Way): number[][] {
  const across = direction === 'left' || direction === 'right';
  const lines = Array.from({ length: across ? rows : columns }, (_, line) =>
    Array.from({ length: across ? columns : rows }, (__, step) =>
      across ? line * columns + step : step * columns + line,
    ),
  );
  return direction === 'left' || direction === 'up' ? lines : lines.map((line) => line.toReversed());
}

export function slide(board: Grid, direction: Way): Slide {
  const cells = filled(board.cells.length, 0);
  const trips: Trip[] = [];
  const merged: number[] = [];
  for (const line of linesOf(board, direction)) {
    let taken = 0;
    for (const from of line) {
      const tile = board.cells[from];
      if (tile === 0) continue;
      const ahead = line[Math.max(0, taken - 1)];
      const merges = cells[ahead] === tile && merged.at(-1) !== ahead;
      const to = merges ? ahead : line[taken++];
      cells[to] += tile;
      trips.push({ from, to, tile });
      if (merges) merged.push(to);
    }
  }
  return { cells, trips, merged, moved: trips.some(({ from, to }) => from !== to) };
}

export const canSlide = (board: Grid, direction: Way) => slide(board, direction).moved;

export const isStuck = (board: Grid) => !WAYS.some((direction) => canSlide(board, direction));

export const largestTile = (board: Grid) => Math.max(...board.cells);

/** 1 for a 2, 2 for a 4, and so on; 0 for an empty cell. */
export const rankOf = (tile: number) => (tile === 0 ? 0 : Math.round(Math.log2(tile)));

export const isTile = (value: number) => value >= 2 && 2 ** rankOf(value) === value;
