import { countdownOf, deadlineOf, refilled, runDown } from '../../play/countdown.ts';
import { isLive, type Step } from '../../play/game.ts';
import { hintLeft, withHint } from '../../play/hints.ts';
import { isRearrangement, reshuffled } from '../../play/reshuffle.ts';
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
export const countdown = (state: State) => countdownOf(state.msLeft, isTimed(state) ? TIME_LIMIT_MS : 0);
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
  reshuffled: false,
  msLeft: TIME_LIMIT_MS,
  swaps: 0,
  cleared: 0,
  longestCascade: 0,
  bestSwapPoints: 0,
});

/** The cells of two tiles, if both are on the board and swapping them is a move. */
function moveOf({ tiles, stuck }: Pick<State, 'tiles' | 'stuck'>, [from, to]: Pair): Pair | undefined {
  const cells: Pair = [cellOf(tiles, from), cellOf(tiles, to)];
  return !stuck && !cells.includes(-1) && isMove(tiles, cells) ? cells : undefined;
}

const hintOn = (state: State, tiles: State['tiles']) =>
  state.options.lastingHints
    ? hintLeft(state, (pair) => moveOf({ tiles, stuck: false }, pair) !== undefined)
    : null;

function swap(state: State, pair: Pair): Result {
  const cells = moveOf(state, pair);
  if (!cells) return undefined;
  const supply = new Supply(Random.fromState(state.random), state.nextId);
  const waves = cascade(state.tiles, cells, supply);
  const tiles = waves[waves.length - 1].after;
  const points = waves.reduce((sum, wave) => sum + wave.points, 0);
  const score = state.score + points;
  const refund = timeEarnedBy(score) - timeEarnedBy(state.score);
  const msLeft = isTimed(state) ? refilled(countdown(state), refund) : state.msLeft;
  return {
    state: {
      ...state,
      random: supply.random.state,
      phase: swapsLeft(state) === 1 ? 'won' : 'playing',
      score,
      tiles,
      nextId: supply.nextId,
      stuck: bestMove(tiles) === undefined,
      hint: hintOn(state, tiles),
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
  if (
    !isRearrangement(
      state.tiles.map(({ id }) => id),
      ids,
    )
  )
    return undefined;
  const tiles = ids.map((id) => state.tiles[cellOf(state.tiles, id)]);
  if (!isPlayable(tiles)) return undefined;
  const changes = {
    tiles,
    stuck: false,
    hint: hintOn(state, tiles),
    reshuffled: state.reshuffled || !state.stuck,
  };
  return reshuffled({ ...state, hint: null }, { ...state, ...changes }, state.stuck);
}

export function act(state: State, action: Action): Result {
  if (!isLive(state.phase)) return undefined;
  switch (action.type) {
    case 'swap':
      return swap(state, action.pair);
    case 'hint':
      return (
        moveOf(state, action.pair) && {
          state: withHint(state, action.pair),
          events: [{ type: 'hinted' }],
        }
      );
    case 'deal':
      return acceptDeal(state, action.kinds);
    case 'shuffle':
      return acceptShuffle(state, action.ids);
    case 'finish':
      if (state.options.mode !== 'zen' || state.phase !== 'playing') return undefined;
      return { state: { ...state, phase: 'won', hint: null }, events: [] };
  }
}

export const nextDeadline = (state: State) => deadlineOf(countdown(state));

export const advance = (state: State, ms: number): Step<State, Event> => ({
  state: isTimed(state) ? runDown(state, ms, { phase: 'lost', hint: null }) : state,
  events: [],
});
