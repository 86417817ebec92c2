import { columnOf, rowOf } from '../../../grid.ts';
import type { Random } from '../../../random.ts';
import type { Pair } from '../board.ts';
import { type Item, THROWN_IDS } from './items.ts';
import { itemMove, randomFor } from './moves.ts';
import { leadingOpponent } from './placings.ts';
import { STRENGTHS, strengthOf } from './roster.ts';
import { countOf } from './seat.ts';
import type { Move, Plan, Seat, State } from './state.ts';
import { effectOn } from './timing.ts';
import { pairsOf } from './tricks.ts';

// A rival searches as the Adventure's model player does. Its speed comes from its strength and the luck of the day, and
// never from how the match stands.

/** Shares of a rival's mean time for a pair. A search takes a `glance` for each tile, divided by the pairs to be found. */
const TAKES = { clicks: 0.5, glance: 0.145, item: 0.4, surprise: 0.8, patience: 2.5 };
/** A pair within so many cells of the last one is often seen at once. */
const NEAR = { cells: 2, chance: 0.5 };
/** How far a day's form strays: the standard deviation of its logarithm. */
const FORM = 0.24;
const BLIND_SLOWER = 4;

const uniform = (random: Random) => (1 + random.below(10_000)) / 10_001;

function paceToday(state: State, index: number, rival: number): number {
  const random = randomFor(state, `form ${index}`);
  // The sum of three throws is bell-shaped, with no day that is absurdly good or bad.
  const form = 2 * (uniform(random) + uniform(random) + uniform(random) - 1.5);
  return STRENGTHS[strengthOf(rival)].pairMs * Math.exp(FORM * form);
}

/** The pair that it will find, and how long that takes, as a share of its pace. */
function search({ play, tally, lastCell }: Seat, random: Random): { pair: Pair; takes: number } {
  if (play.hint) return { pair: play.hint.pair, takes: 0 };
  const { board } = play;
  const pairs = pairsOf(play);
  const isNear = (tile: number) => {
    const cell = board.cells.indexOf(tile);
    const [down, across] = [
      rowOf(board, cell) - rowOf(board, lastCell),
      columnOf(board, cell) - columnOf(board, lastCell),
    ];
    return Math.abs(down) + Math.abs(across) <= NEAR.cells;
  };
  const near =
    tally.pairs > 0 && uniform(random) < NEAR.chance ? pairs.find((pair) => pair.some(isNear)) : undefined;
  if (near) return { pair: near, takes: 0 };
  return {
    pair: random.pick(pairs),
    takes: (-Math.log(uniform(random)) * TAKES.glance * tally.tiles) / pairs.length,
  };
}

function itemToUse(state: State, index: number): Item | undefined {
  const seat = state.seats[index];
  const has = (item: Item) => countOf(seat, item) > 0;
  const effect = effectOn(seat, state.now);
  if (has('alarm') && (effect || seat.incoming.length > 0)) return 'alarm';
  if (has('bomb') && effect !== 'freeze') return 'bomb';
  const thrown = THROWN_IDS.find(has);
  const target = thrown && leadingOpponent(state, index);
  return target !== undefined && state.seats[target].incoming.length === 0 ? thrown : undefined;
}

export function think(state: State, index: number, rival: number): Plan {
  const seat = state.seats[index];
  const { effect } = seat;
  const pace = paceToday(state, index, rival);
  const { now } = state;
  const after = (from: number, share: number) => Math.ceil(from + share * pace);
  const item = itemToUse(state, index);
  if (item) return { at: after(now, TAKES.item), item };

  const { pair, takes } = search(seat, randomFor(state, `${index}/${state.now}/${seat.tally.pairs}`));
  const help = (['compass', 'reshuffle'] as const).find((one) => countOf(seat, one) > 0);
  const stumped = takes > TAKES.patience && help !== undefined;
  const startled = effect?.at === now && effect.until === now;
  const work = (stumped ? TAKES.patience : takes + TAKES.clicks) + (startled ? TAKES.surprise : 0);
  // A frozen player goes on looking, and only the clicks have to wait.
  const covered = effectOn(seat, now) === 'blindfold' ? (effect?.until ?? now) - now : 0;
  const lost = Math.min(covered * (1 - 1 / BLIND_SLOWER), work * pace * (BLIND_SLOWER - 1));
  const thawed = effect?.item === 'freeze' ? after(effect.until, TAKES.clicks) : 0;
  const at = Math.max(after(now + lost, work), thawed);
  return stumped ? { at, item: help } : { at, pair };
}

export const plannedMove = (state: State, seat: number, { pair, item }: Plan): Move | undefined =>
  pair ? { type: 'pair', seat, at: state.now, pair } : item && itemMove(state, seat, item);
