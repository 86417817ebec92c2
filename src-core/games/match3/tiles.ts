import type { Grid, Size } from '../../grid.ts';

/** The board of every mode but Levels. */
export const BOARD: Size = { columns: 8, rows: 8 };
export const CELLS = BOARD.columns * BOARD.rows;
export const LONGEST_SIDE = 9;
export const KINDS = 6;

export const POWERS = ['row', 'column', 'bomb', 'rainbow'] as const;
export type Power = (typeof POWERS)[number];

/** A hole is no part of the board, and a gap is a cell that no gem can reach yet. A chest is a crate that takes two blows. */
export const THINGS = ['hole', 'gap', 'fruit', 'crate', 'chest', 'moss', 'vine'] as const;
export type Thing = (typeof THINGS)[number];

export interface Tile {
  /** Stays the same wherever the tile moves. 0 for a hole or a gap. */
  readonly id: number;
  /** 0 for all but a gem, which may be in a vine. */
  readonly kind: number;
  /** A special tile keeps its kind, and lines up like any other. */
  readonly power?: Power;
  /** Absent for a free gem. */
  readonly thing?: Thing;
}

export const HOLE: Tile = { id: 0, kind: 0, thing: 'hole' };
export const GAP: Tile = { id: 0, kind: 0, thing: 'gap' };

/** One for each cell, in reading order. */
export type Tiles = readonly Tile[];

export interface Board extends Size {
  readonly tiles: Tiles;
  /** The layers under each cell. Empty outside Levels. */
  readonly ice: readonly number[];
}

/** Two cells, or the ids of two tiles. The player moves the first onto the second. */
export type Pair = readonly [from: number, to: number];

export const isFreeGem = ({ thing }: Tile) => !thing;
export const isPlainGem = ({ thing, power }: Tile) => !thing && !power;
/** Whether it falls, and can be swapped. */
export const isLoose = ({ thing }: Tile) => !thing || thing === 'fruit';

export function cellsWhere<T>(items: readonly T[], wanted: (item: T, cell: number) => unknown): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < items.length; cell++) if (wanted(items[cell], cell)) cells.push(cell);
  return cells;
}

export const cellsBeside = ({ columns, rows }: Size, cell: number): number[] => [
  ...(cell >= columns ? [cell - columns] : []),
  ...(cell % columns > 0 ? [cell - 1] : []),
  ...((cell + 1) % columns > 0 ? [cell + 1] : []),
  ...(cell + columns < columns * rows ? [cell + columns] : []),
];

/** Whether only holes lie below a cell, so that fruit leaves from it. */
export function isFoot({ columns, tiles }: Board, cell: number): boolean {
  for (let below = cell + columns; below < tiles.length; below += columns)
    if (tiles[below].thing !== 'hole') return false;
  return tiles[cell].thing !== 'hole';
}

export const kindsOf = ({ columns, rows, tiles }: Board): Grid => ({
  columns,
  rows,
  cells: tiles.map(({ kind }) => kind),
});

/** -1 when the tile is not on the board. */
export const cellOf = (tiles: Tiles, id: number) => tiles.findIndex((tile) => tile.id === id);

export const idsAt = (tiles: Tiles, [from, to]: Pair): Pair => [tiles[from].id, tiles[to].id];

export const swapped = (tiles: Tiles, [from, to]: Pair): Tiles =>
  tiles.with(from, tiles[to]).with(to, tiles[from]);
