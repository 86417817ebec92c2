import type { Blast } from './blasts.ts';
import { playOut, type Wave } from './cascade.ts';
import { type Clear, clearOf } from './clear.ts';
import type { Supply } from './fall.ts';
import { type Board, cellsWhere, isPlainGem } from './tiles.ts';

/** More than a swap usually brings, so that it never pays to put a win off. */
export const POINTS_PER_SWAP_LEFT = 300;

export interface Finale {
  /** The cells whose gems were given stripes, one for each swap left. */
  readonly charged: readonly number[];
  readonly bonus: number;
  readonly waves: readonly Wave[];
}

/** A finale makes no new special tiles, so it is short and leaves none behind. */
const leavingNothing = (clear: Clear): Clear => ({
  ...clear,
  matches: clear.matches.map(({ cells, heart }) => ({ cells, heart })),
});

/** Turns the swaps left into stripes, and sets off every special tile. Undefined if there is none. */
export function finaleOn(board: Board, swapsLeft: number, supply: Supply): Finale | undefined {
  const charged = supply.random.shuffle(cellsWhere(board.tiles, isPlainGem)).slice(0, swapsLeft);
  const tiles = [...board.tiles];
  charged.forEach((cell, index) => (tiles[cell] = { ...tiles[cell], power: index % 2 ? 'column' : 'row' }));
  const blasts = tiles.flatMap(({ kind, power }, origin): Blast[] =>
    power ? [{ shape: power, origin, kind }] : [],
  );
  if (blasts.length === 0) return undefined;
  const first = clearOf(board, { tiles, blasts, spent: blasts.map(({ origin }) => origin) });
  return { charged, bonus: swapsLeft * POINTS_PER_SWAP_LEFT, waves: playOut(first, supply, leavingNothing) };
}
