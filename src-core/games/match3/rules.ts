import { isLive, type Step } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { cascade, Supply } from './cascade.ts';
import { type Options, SWAP_LIMIT, TIME_LIMIT_MS } from './options.ts';
import type { Action, Event, State } from './state.ts';
import { bestMove, isMove, isPlayable } from './swaps.ts';
import { CELLS, cellOf, type Pair } from './tiles.ts';

type Result = Step<State, Event> | undefined;

/** No score earns `ms` in all, so every timed game ends. Half of it has been earned at `halfAt` points. */
export const TIME_BANK = { ms: 240_000, halfAt: 8000 };
const timeEarnedBy = (score: number) => Math.floor((TIME_BANK.ms * score) / (score + TIME_BANK.halfAt));

export const isTimed = (state: State) => state.options.mode === 'timed';
export const swapsLeft = (state: State) =>
  state.options.mode === 'moves' ? Math.max(0, SWAP_LIMIT - state.swaps) : undefined;

export const start = (options: Options, seed: number): State => ({
  options,
  random: Random.fromSeed(seed).state,
  phase: 'ready',
  score: 0,
  tiles: [],
  nextId: 1,
  stuck: true,
  hint: null,
  hinted: false,
  msLeft: TIME_LIMIT_MS,
  swaps: 0,
  cleared: 0,
  longestCascade: 0,
  bestSwapPoints: 0,
});

/** The cells of two tiles, if both are on the board and swapping them is a move. */
function moveOf({ tiles, stuck }: State, [from, to]: Pair): Pair | undefined {
  const cells: Pair = [cellOf(tiles, from), cellOf(tiles, to)];
  return !stuck && !cells.includes(-1) && isMove(tiles, cells) ? cells : undefined;
}

function swap(state: State, pair: Pair): Result {
  const cells = moveOf(state, pair);
  if (!cells) return undefined;
  const supply = new Supply(Random.fromState(state.random), state.nextId);
  const waves = cascade(state.tiles, cells, supply);
  const tiles = waves[waves.length - 1].after;
  const points = waves.reduce((sum, wave) => sum + wave.points, 0);
  const score = state.score + points;
  const refund = isTimed(state) ? timeEarnedBy(score) - timeEarnedBy(state.score) : 0;
  const msLeft = Math.min(TIME_LIMIT_MS, state.msLeft + refund);
  return {
    state: {
      ...state,
      random: supply.random.state,
      phase: swapsLeft(state) === 1 ? 'won' : 'playing',
      score,
      tiles,
      nextId: supply.nextId,
      stuck: bestMove(tiles) === undefined,
      hint: null,
      msLeft,
      swaps: state.swaps + 1,
      cleared: waves.reduce((sum, wave) => sum + wave.cleared.length, state.cleared),
      longestCascade: Math.max(state.longestCascade, waves.length),
      bestSwapPoints: Math.max(state.bestSwapPoints, points),
    },
    events: [{ type: 'swapped', pair, waves, earnedMs: msLeft - state.msLeft }],
    undoTo: { ...state, hint: null },
  };
}

function acceptDeal(state: State, kinds: readonly number[]): Result {
  if (!state.stuck || kinds.length !== CELLS) return undefined;
  const tiles = kinds.map((kind, cell) => ({ id: state.nextId + cell, kind }));
  if (!isPlayable(tiles)) return undefined;
  return {
    state: { ...state, tiles, nextId: state.nextId + CELLS, stuck: false },
    events: [{ type: 'dealt' }],
  };
}

function acceptShuffle(state: State, ids: readonly number[]): Result {
  const tiles = [...new Set(ids)].flatMap((id) => state.tiles.filter((tile) => tile.id === id));
  if (tiles.length !== CELLS || !isPlayable(tiles)) return undefined;
  return {
    state: { ...state, tiles, stuck: false, hint: null },
    events: [{ type: 'shuffled', forced: state.stuck }],
    // A forced reshuffle is undone with the swap that caused it, so undo never lands on a board with no move.
    undoTo: state.stuck ? undefined : { ...state, hint: null },
  };
}

export function act(state: State, action: Action): Result {
  if (!isLive(state.phase)) return undefined;
  switch (action.type) {
    case 'swap':
      return swap(state, action.pair);
    case 'hint':
      return (
        moveOf(state, action.pair) && {
          state: { ...state, hint: action.pair, hinted: true },
          events: [{ type: 'hinted' }],
        }
      );
    case 'deal':
      return acceptDeal(state, action.kinds);
    case 'shuffle':
      return acceptShuffle(state, action.ids);
  }
}

export const nextDeadline = (state: State) => (isTimed(state) ? Math.max(1, state.msLeft) : undefined);

export function advance(state: State, ms: number): Step<State, Event> {
  if (!isTimed(state)) return { state, events: [] };
  const msLeft = Math.max(0, state.msLeft - ms);
  return {
    state: msLeft > 0 ? { ...state, msLeft } : { ...state, msLeft, phase: 'lost', hint: null },
    events: [],
  };
}
