import { filled } from '../../grid.ts';
import { countdownOf, deadlineOf, refilled, runDown } from '../../play/countdown.ts';
import { isLive, type Step } from '../../play/game.ts';
import { hintLeft, withHint } from '../../play/hints.ts';
import { isRearrangement, reshuffled } from '../../play/reshuffle.ts';
import { seedFrom } from '../../random.ts';
import { findOddKind, kindsOf, type Pair, tilesOf } from './board.ts';
import { Field } from './field.ts';
import { hasMove } from './moves.ts';
import type { ModeId, Options } from './options.ts';
import { findRoute, type Route } from './route.ts';
import type { Action, Event, State } from './state.ts';

type Result = Step<State, Event> | undefined;

const POINTS_BY_TURNS = [10, 20, 40];
const ROUND = { refundMs: 2000, shorterBy: 10, shortest: 50 };
const COMBO = { withinMs: 2000, points: 5, maxPoints: 50, earns: { hints: 4, shuffles: 7 } };

/** What sets the modes apart. Rounds give time back for each pair, and follow one another until time runs out. */
const TERMS: Record<ModeId, { hints: number | null; rounds?: true; combos?: true }> = {
  classic: { hints: 3, rounds: true },
  custom: { hints: 3, rounds: true },
  relaxed: { hints: null },
  adventure: { hints: 2, combos: true },
  daily: { hints: 3, combos: true },
};

export const hasRounds = ({ mode, seconds }: Options) => TERMS[mode].rounds === true && seconds > 0;
export const hasCombos = ({ mode }: Options) => TERMS[mode].combos === true;
export const isDealt = (state: State) => state.kinds.length > 1;
export const tilesLeft = (state: State) => state.board.cells.filter(Boolean).length;

/** The full time bar of a round, in milliseconds. */
export function timeLimit({ options: { seconds }, round }: Pick<State, 'options' | 'round'>): number {
  return 1000 * Math.max(seconds - ROUND.shorterBy * (round - 1), Math.min(seconds, ROUND.shortest));
}

export const countdown = (state: State) => countdownOf(state.msLeft, timeLimit(state));

/** The combo that the next pair would add to: 0 once it has lapsed. */
export const liveCombo = ({ combo, msSincePair }: State) => (msSincePair <= COMBO.withinMs ? combo : 0);

export function start(options: Options, seed: number, round = 1): State {
  const { columns, rows, date } = options;
  return {
    options,
    seed: date ? seedFrom(date) : seed,
    phase: 'ready',
    round,
    score: 0,
    board: { columns, rows, cells: filled(columns * rows, 0) },
    kinds: [0],
    deals: 0,
    solution: [],
    stuck: false,
    chosen: 0,
    hint: null,
    msLeft: timeLimit({ options, round }),
    hints: TERMS[options.mode].hints,
    shuffles: options.shuffles ?? null,
    combo: 0,
    bestCombo: 0,
    msSincePair: 0,
    hinted: false,
  };
}

const spend = (left: number | null) => left && left - 1;
const holds = (state: State, tile: number) => state.board.cells.includes(tile);

const canPair = (state: State, [a, b]: Pair) =>
  a !== b &&
  holds(state, a) &&
  holds(state, b) &&
  state.kinds[a] === state.kinds[b] &&
  new Field(state.board).links(a, b);

/** Judges a board that has just changed: cleared, stuck, or neither. */
function judged(changed: State): State {
  const left = changed.options.lastingHints ? hintLeft(changed, ({ pair }) => canPair(changed, pair)) : null;
  const hint = left && { pair: left.pair, proven: false, old: true };
  const state = { ...changed, chosen: 0, hint, stuck: false };
  if (!state.board.cells.some(Boolean))
    return { ...state, phase: hasRounds(state.options) ? 'between-rounds' : 'won' };
  if (hasMove(kindsOf(state))) return state;
  return { ...state, stuck: true, phase: state.shuffles === 0 ? 'lost' : state.phase };
}

function removePair(state: State, field: Field, pair: Pair, route: Route): Result {
  const { options } = state;
  field.remove(...pair);
  const combo = hasCombos(options) ? liveCombo(state) + 1 : 0;
  const points =
    POINTS_BY_TURNS[route.turns] + Math.min(COMBO.maxPoints, COMBO.points * Math.max(0, combo - 1));
  const events: Event[] = [{ type: 'paired', pair, route, points, combo }];
  const earn = (reward: 'hints' | 'shuffles') => {
    const left = state[reward];
    if (left === null || combo === 0 || combo % COMBO.earns[reward] !== 0) return left;
    events.push({ type: 'earned', reward });
    return left + 1;
  };
  const next = judged({
    ...state,
    board: field.toGrid(),
    score: state.score + points,
    msLeft: refilled(countdown(state), hasRounds(options) ? ROUND.refundMs : 0),
    hints: earn('hints'),
    shuffles: earn('shuffles'),
    combo,
    bestCombo: Math.max(state.bestCombo, combo),
    msSincePair: 0,
  });
  return { state: next, events, undoTo: { ...state, chosen: 0, hint: null } };
}

function choose(before: State, tile: number): Result {
  if (!holds(before, tile)) return undefined;
  const state: State = { ...before, phase: 'playing' };
  const { chosen, kinds } = state;
  if (tile === chosen) return { state: { ...state, chosen: 0 }, events: [{ type: 'let-go' }] };
  const moved = { ...state, chosen: tile };
  if (kinds[chosen] !== kinds[tile]) return { state: moved, events: [{ type: 'chose' }] };
  const field = new Field(state.board, state.options.shift);
  const route = findRoute(field, chosen, tile);
  if (route.blockers.length > 0) return { state: moved, events: [{ type: 'refused', route }] };
  return removePair(state, field, [chosen, tile], route);
}

function acceptDeal(state: State, cells: readonly number[], solution: readonly Pair[]): Result {
  const kinds = { ...state.board, cells };
  if (cells.length !== state.board.cells.length || !cells.some(Boolean) || findOddKind(kinds))
    return undefined;
  const dealt = { ...state, ...tilesOf(kinds), solution, deals: state.deals + 1 };
  return { state: judged(dealt), events: [{ type: 'dealt' }] };
}

function acceptShuffle(state: State, cells: readonly number[], solution: readonly Pair[]): Result {
  const before = state.board.cells;
  const sameCells = before.every((tile, cell) => !tile === !cells[cell]);
  if (state.shuffles === 0 || !sameCells || !isRearrangement(before, cells)) return undefined;
  const board = { ...state.board, cells };
  return reshuffled(
    { ...state, chosen: 0, hint: null },
    judged({ ...state, board, solution, deals: state.deals + 1, shuffles: spend(state.shuffles) }),
    state.stuck && state.options.mode !== 'relaxed',
  );
}

function acceptHint(state: State, { pair, proven, free }: Action & { type: 'hint' }): Result {
  if (state.hints === 0 || !canPair(state, pair)) return undefined;
  // Asking again costs nothing until the board changes, nor then if the answer is the same.
  const shown = state.hint;
  const repeats = shown !== null && (!shown.old || pair.every((tile) => shown.pair.includes(tile)));
  const hints = free || repeats ? state.hints : spend(state.hints);
  // The chosen tile is let go, so two clicks take the pair.
  return { state: withHint({ ...state, chosen: 0, hints }, { pair, proven }), events: [{ type: 'hinted' }] };
}

export function act(state: State, action: Action): Result {
  if (action.type === 'next-round') {
    if (state.phase !== 'between-rounds') return undefined;
    const { options, seed, round, score, deals, hinted } = state;
    return { state: { ...start(options, seed, round + 1), score, deals, hinted }, events: [] };
  }
  if (!isLive(state.phase) || isDealt(state) === (action.type === 'deal')) return undefined;
  switch (action.type) {
    case 'deal':
      return acceptDeal(state, action.kinds, action.solution);
    case 'choose':
      return choose(state, action.tile);
    case 'shuffle':
      return acceptShuffle(state, action.tiles, action.solution);
    case 'hint':
      return acceptHint(state, action);
  }
}

export function nextDeadline(state: State): number | undefined {
  const timeUp = deadlineOf(countdown(state));
  const lapse = liveCombo(state) > 0 ? COMBO.withinMs + 1 - state.msSincePair : Infinity;
  return timeUp && Math.min(timeUp, lapse);
}

export function advance(state: State, ms: number): Step<State, Event> {
  if (!countdown(state)) return { state, events: [] };
  const later = { ...state, msSincePair: Math.min(COMBO.withinMs + 1, state.msSincePair + ms) };
  return { state: runDown(later, ms, { phase: 'lost', chosen: 0, hint: null }), events: [] };
}
