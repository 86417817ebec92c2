import { filled } from '../../grid.ts';
import { isLive, type Step } from '../../play/game.ts';
import { seedFrom } from '../../random.ts';
import { findOddKind, kindsOf, type Pair, tilesOf } from './board.ts';
import { Field } from './field.ts';
import { listMoves } from './moves.ts';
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

/** Judges a board that has just changed: cleared, stuck, or neither. */
function judged(changed: State): State {
  const state = { ...changed, chosen: 0, hint: null, stuck: false };
  if (!state.board.cells.some(Boolean))
    return { ...state, phase: hasRounds(state.options) ? 'between-rounds' : 'won' };
  if (listMoves(kindsOf(state)).length > 0) return state;
  return { ...state, stuck: true, phase: state.shuffles === 0 ? 'lost' : state.phase };
}

function removePair(state: State, field: Field, pair: Pair, route: Route): Result {
  const { options } = state;
  field.remove(...pair);
  const chained = state.combo > 0 && state.msSincePair <= COMBO.withinMs;
  const combo = hasCombos(options) ? (chained ? state.combo : 0) + 1 : 0;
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
    msLeft: Math.min(timeLimit(state), state.msLeft + (hasRounds(options) ? ROUND.refundMs : 0)),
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
  const sorted = (tiles: readonly number[]) => tiles.toSorted((a, b) => a - b).join();
  const sameCells = before.every((tile, cell) => !tile === !cells[cell]);
  if (state.shuffles === 0 || !sameCells || sorted(cells) !== sorted(before)) return undefined;
  const board = { ...state.board, cells };
  return {
    state: judged({ ...state, board, solution, deals: state.deals + 1, shuffles: spend(state.shuffles) }),
    events: [{ type: 'shuffled', forced: state.stuck && state.options.mode !== 'relaxed' }],
    undoTo: { ...state, chosen: 0, hint: null },
  };
}

function acceptHint(state: State, pair: Pair, proven: boolean): Result {
  const [a, b] = pair;
  const twins = a !== b && holds(state, a) && holds(state, b) && state.kinds[a] === state.kinds[b];
  if (state.hints === 0 || !twins || !new Field(state.board).links(a, b)) return undefined;
  // Asking again while a hint is on show costs nothing. The chosen tile is let go, so two clicks take the pair.
  const hints = state.hint ? state.hints : spend(state.hints);
  return {
    state: { ...state, chosen: 0, hint: { pair, proven }, hints, hinted: true },
    events: [{ type: 'hinted' }],
  };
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
      return acceptHint(state, action.pair, action.proven);
  }
}

export const nextDeadline = (state: State) =>
  state.options.seconds > 0 ? Math.max(1, state.msLeft) : undefined;

export function advance(state: State, ms: number): Step<State, Event> {
  if (state.options.seconds === 0) return { state, events: [] };
  const msLeft = Math.max(0, state.msLeft - ms);
  const later = { ...state, msLeft, msSincePair: Math.min(COMBO.withinMs + 1, state.msSincePair + ms) };
  return { state: msLeft > 0 ? later : { ...later, phase: 'lost', chosen: 0, hint: null }, events: [] };
}
