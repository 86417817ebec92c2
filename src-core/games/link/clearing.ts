import { areNeighbours, type Grid } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { type Pair, tilesOf } from './board.ts';
import { Field } from './field.ts';
import { BESIDE, spotAt } from './masks.ts';
import { findRoute } from './route.ts';
import type { Shift } from './shifts.ts';

/** A way to take every tile off a board if all were alike. Naming the pairs afterwards gives a deal that can be won. */
export interface Clearing {
  /** Pairs of tiles, each named by one more than the cell that it starts on. */
  readonly order: readonly Pair[];
  /** For each tile, the move (from 1) that first took a tile beside it, or 0 if it went before any did. */
  readonly touchedAt: Int16Array;
}

/** Stones strand the last few tiles, if any, so only these are tried again before the whole board is. */
const ENDGAME = { tiles: 10, tries: 8 };

const isHemmedIn = ({ tiles }: Field, spot: number) =>
  tiles[spot - 1] !== 0 &&
  tiles[spot + 1] !== 0 &&
  tiles[spot - spotAt(1, 0)] !== 0 &&
  tiles[spot + spotAt(1, 0)] !== 0;

/**
 * Indices in `pool` of two tiles that a path joins, and that did not start side by side if that can be helped.
 * Without stones there always are two: the top tiles of two columns join over the margin, and those of one directly.
 */
function pickPair(field: Field, pool: readonly number[], random: Random): Pair | undefined {
  const count = pool.length;
  const [startA, startB] = [random.below(count), random.below(count)];
  let neighbours: Pair | undefined;
  for (let i = startA, tried = 0; tried < count; tried++, i = i + 1 < count ? i + 1 : 0) {
    const spot = field.spots[pool[i]];
    if (isHemmedIn(field, spot)) continue;
    for (let j = startB, seen = 0; seen < count; seen++, j = j + 1 < count ? j + 1 : 0) {
      if (j === i || !field.joins(spot, field.spots[pool[j]])) continue;
      if (!areNeighbours(field, pool[i] - 1, pool[j] - 1)) return [i, j];
      neighbours = [i, j];
    }
  }
  return neighbours;
}

/** Two tiles whose best path has just so many turns, and is short enough to take in at a glance. */
function pairWithTurns(field: Field, pool: readonly number[], turns: number): Pair | undefined {
  for (let i = 0; i < pool.length; i++) {
    const j = pool.findIndex((other) => {
      const route =
        other !== pool[i] && field.links(pool[i], other) ? findRoute(field, pool[i], other) : undefined;
      return route?.turns === turns && route.length <= 2 * turns + 2;
    });
    if (j >= 0) return [i, j];
  }
  return undefined;
}

interface Progress {
  readonly field: Field;
  readonly pool: number[];
  readonly order: Pair[];
  readonly touchedAt: Int16Array;
}

function take({ field, pool, order, touchedAt }: Progress, [i, j]: Pair): void {
  const [a, b] = [pool[i], pool[j]];
  order.push([a, b]);
  for (const step of BESIDE) {
    const nearA = field.tiles[field.spots[a] + step];
    const nearB = field.tiles[field.spots[b] + step];
    if (nearA > 0 && nearA !== b) touchedAt[nearA] ||= order.length;
    if (nearB > 0 && nearB !== a) touchedAt[nearB] ||= order.length;
  }
  field.remove(a, b);
  pool[Math.max(i, j)] = pool[pool.length - 1];
  pool[Math.min(i, j)] = pool[pool.length - 2];
  pool.length -= 2;
}

function clearDownTo(progress: Progress, left: number, random: Random): boolean {
  while (progress.pool.length > left) {
    const pair = pickPair(progress.field, progress.pool, random);
    if (!pair) return false;
    take(progress, pair);
  }
  return true;
}

/**
 * Clears the used cells of `shape`. The first paths have the turns that `opening` lists, where they can.
 * Undefined if stones left it stuck.
 */
export function clearBlanks(
  shape: Grid,
  shift: Shift,
  random: Random,
  opening: readonly number[] = [],
): Clearing | undefined {
  const { board } = tilesOf(shape);
  const field = new Field(board, shift);
  const pool = random.shuffle(board.cells.filter((tile) => tile > 0));
  const progress = { field, pool, order: [], touchedAt: new Int16Array(board.cells.length + 1) };
  for (const turns of opening) {
    const pair = pairWithTurns(field, pool, turns);
    if (pair) take(progress, pair);
  }
  if (!clearDownTo(progress, field.hasStones ? ENDGAME.tiles : 0, random)) return undefined;
  if (pool.length === 0) return progress;
  const trial = new Field(board, shift);
  for (let tries = 0; tries < ENDGAME.tries; tries++) {
    trial.copyFrom(field);
    const ending = {
      field: trial,
      pool: [...pool],
      order: [...progress.order],
      touchedAt: progress.touchedAt.slice(),
    };
    if (clearDownTo(ending, 0, random)) return ending;
  }
  return undefined;
}
