import type { Size } from '../../grid.ts';
import { signsOf } from './level.ts';
import type { Options } from './options.ts';
import { BOARD, CELLS, HOLE, isFreeGem, KINDS, type Tile, type Tiles } from './tiles.ts';

// The board that a game's options call for.

export function sizeOf({ level }: Options): Size {
  if (!level) return BOARD;
  const columns = level.board.indexOf(' ');
  return { columns, rows: (level.board.length + 1) / (columns + 1) };
}

export const kindCountOf = ({ level }: Options) => level?.kinds ?? KINDS;

export const iceOf = ({ level }: Options): number[] =>
  level ? signsOf(level).map(({ ice = 0 }) => ice) : [];

/** What a deal gives kinds to: the tiles in play, or before the first deal, stand-ins for them. */
export function frameOf({ options: { level }, tiles }: { options: Options; tiles: Tiles }): Tiles {
  if (tiles.length > 0) return tiles;
  const things = level ? signsOf(level).map(({ thing }) => thing) : Array<undefined>(CELLS).fill(undefined);
  return things.map((thing, cell) =>
    thing === 'hole' ? HOLE : { id: cell + 1, kind: !thing || thing === 'vine' ? 1 : 0, thing },
  );
}

/** Puts other gems in the places of the free ones, in reading order. */
export function withGems(tiles: Tiles, gems: readonly Tile[]): Tiles {
  let next = 0;
  return tiles.map((tile) => (isFreeGem(tile) ? gems[next++] : tile));
}
