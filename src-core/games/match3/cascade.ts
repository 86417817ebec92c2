import { unlit } from './blasts.ts';
import { afterBlow, type Clear, clearOf, firstClear, pointsFor } from './clear.ts';
import { fall, type Supply } from './fall.ts';
import { type Board, GAP, type Pair, type Tile, type Tiles } from './tiles.ts';

/** One step of a cascade: a simultaneous clear, and the fall that follows. */
export interface Wave extends Clear {
  /** Which step it is, from 1. Its points are multiplied by this. */
  readonly chain: number;
  readonly points: number;
  /** The special tiles that the matches left, by cell. They appear after the blasts, so these spare them. */
  readonly made: ReadonlyMap<number, Tile>;
  /** The tiles after each step of the fall. */
  readonly falls: readonly Tiles[];
  readonly after: Board;
}

export const pointsOf = (waves: readonly Wave[]) => waves.reduce((sum, { points }) => sum + points, 0);

function waveOf(clear: Clear, chain: number, supply: Supply): Wave {
  const { before, matches, cleared, struck, cracked, delivered } = clear;
  const made = new Map<number, Tile>();
  for (const { heart, leaves } of matches)
    if (leaves) made.set(heart, { ...supply.plain(before.tiles[heart].kind), power: leaves });
  const [standing, ice] = [[...before.tiles], [...before.ice]];
  for (const cell of [...cleared, ...delivered]) standing[cell] = made.get(cell) ?? GAP;
  for (const cell of struck) standing[cell] = afterBlow(standing[cell]);
  for (const cell of cracked) ice[cell]--;
  const falls = fall({ ...before, tiles: standing }, supply);
  const after = { ...before, tiles: falls[falls.length - 1], ice };
  return { ...clear, chain, points: pointsFor(clear) * chain, made, falls, after };
}

/** Plays a clear out until the board rests. Matches are only ever judged once a fall has ended. */
export function playOut(first: Clear, supply: Supply, amend = (clear: Clear) => clear): Wave[] {
  const waves: Wave[] = [];
  let clear = first;
  while (clear.cleared.length + clear.struck.length + clear.delivered.length > 0) {
    const wave = waveOf(amend(clear), waves.length + 1, supply);
    waves.push(wave);
    clear = clearOf(wave.after, unlit(wave.after.tiles));
  }
  return waves;
}

export const cascade = (board: Board, swap: Pair, supply: Supply) => playOut(firstClear(board, swap), supply);
