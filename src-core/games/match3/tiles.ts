import type { Grid, Size } from '../../grid.ts';

export const BOARD: Size = { columns: 8, rows: 8 };
export const CELLS = BOARD.columns * BOARD.rows;
export const KINDS = 6;

export const POWERS = ['row', 'column', 'bomb', 'rainbow'] as const;
export type Power = (typeof POWERS)[number];

export interface Tile {
  /** Stays the same wherever the tile moves. */
  readonly id: number;
  readonly kind: number;
  /** A special tile keeps its kind, and lines up like any other. */
  readonly power?: Power;
}

/** A full board, in reading order. */
export type Tiles = readonly Tile[];

/** Two cells, or the ids of two tiles. The player moves the first onto the second. */
export type Pair = readonly [from: number, to: number];

export const kindsOf = (tiles: Tiles): Grid => ({ ...BOARD, cells: tiles.map(({ kind }) => kind) });

/** -1 when the tile is not on the board. */
export const cellOf = (tiles: Tiles, id: number) => tiles.findIndex((tile) => tile.id === id);

export const idsAt = (tiles: Tiles, [from, to]: Pair): Pair => [tiles[from].id, tiles[to].id];

export const swapped = (tiles: Tiles, [from, to]: Pair): Tiles =>
  tiles.with(from, tiles[to]).with(to, tiles[from]);
