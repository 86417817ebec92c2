import { filled, STONE } from '../../grid.ts';
import { deadlineOf, refilled, runDown } from '../../play/countdown.ts';
import { isLive, type Step } from '../../play/game.ts';
import { hintLeft, withHint } from '../../play/hints.ts';
import { isRearrangement, reshuffled } from '../../play/reshuffle.ts';
import { seedFrom } from '../../random.ts';
import { findOddKind, type Pair, pairableOf, tilesOf } from './board.ts';
import { Field } from './field.ts';
import { leftToGoal, tilesLeft } from './goals.ts';
import { hasMove } from './moves.ts';
import type { Fuse } from './obstacles.ts';
import type { Options } from './options.ts';
import { findRoute, type Route } from './route.ts';
import { SHIFT_IDS } from './shifts.ts';
import { type Action, type Event, isDealt, type State } from './state.ts';
import { COMBO, countdown, hasCombos, liveCombo, roundsOf, termsOf, timeLimit } from './terms.ts';

type Result = Step<State, Event> | undefined;

const POINTS_BY_TURNS = [10, 20, 40];
/** For each second that a round of Challenge leaves, and for each tile that a goal leaves. */
const BONUS = { second: 5, tile: 20 };
export const FUSE_COST_MS = 10_000;

export const timeBonus = ({ options, msLeft }: State) =>
  roundsOf(options)?.last ? BONUS.second * Math.floor(msLeft / 1000) : 0;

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
    ice: [],
    hidden: [],
    fuses: [],
    deals: 0,
    solution: [],
    stuck: false,
    chosen: 0,
    hint: null,
    msLeft: timeLimit({ options, round }),
    burnt: 0,
    hints: termsOf(options).hints,
    shuffles: options.shuffles ?? null,
    combo: 0,
    bestCombo: 0,
    msSincePair: 0,
    hinted: false,
  };
}

const spend = (left: number | null) => left && left - 1;
const isFree = (state: State, tile: number) => state.board.cells.includes(tile) && !state.ice.includes(tile);

const canPair = (state: State, [a, b]: Pair) =>
  a !== b &&
  isFree(state, a) &&
  isFree(state, b) &&
  state.kinds[a] === state.kinds[b] &&
  new Field(state.board).links(a, b);

/** Judges a board that has just changed: won, stuck, or neither. */
export function judged(changed: State): State {
  const left = changed.options.lastingHints ? hintLeft(changed, ({ pair }) => canPair(changed, pair)) : null;
  const hint = left && { pair: left.pair, proven: false, old: true };
  const state = { ...changed, chosen: 0, hint, stuck: false };
  if (leftToGoal(state) === 0) {
    const rounds = roundsOf(state.options);
    const bonus = BONUS.tile * tilesLeft(state) + timeBonus(state);
    const phase = rounds && state.round !== rounds.last ? 'between-rounds' : 'won';
    return { ...state, hint: null, score: state.score + bonus, phase };
  }
  if (hasMove(pairableOf(state))) return state;
  return { ...state, stuck: true, phase: state.shuffles === 0 ? 'lost' : state.phase };
}

const TIME_UP = { phase: 'lost', chosen: 0, hint: null } as const;

/** Every fuse is a move shorter. Those that run out cost time. */
function burnFuses(state: State, events: Event[]): State {
  if (state.fuses.length === 0 || !isLive(state.phase)) return state;
  const spent = state.fuses.filter(([, moves]) => moves === 1);
  const fuses = state.fuses.flatMap(([tile, moves]): Fuse[] => (moves > 1 ? [[tile, moves - 1]] : []));
  events.push(...spent.map(([tile]) => ({ type: 'burnt', tile }) as const));
  const after = { ...state, fuses, burnt: state.burnt + spent.length };
  return countdown(state) && spent.length > 0
    ? runDown<State>(after, spent.length * FUSE_COST_MS, TIME_UP)
    : after;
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
    if (left === null || termsOf(options).combos !== 'earn' || combo % COMBO.earns[reward] !== 0) return left;
    events.push({ type: 'earned', reward });
    return left + 1;
  };
  const thawed = state.ice.filter((tile) => !field.isFrozen(tile));
  if (thawed.length > 0) events.push({ type: 'thawed', tiles: thawed });
  const next = judged({
    ...state,
    board: field.toGrid(),
    ice: state.ice.filter((tile) => field.isFrozen(tile)),
    hidden: state.hidden.filter((tile) => field.has(tile)),
    fuses: state.fuses.filter(([tile]) => field.has(tile)),
    score: state.score + points,
    msLeft: refilled(countdown(state), roundsOf(options)?.refundMs ?? 0),
    hints: earn('hints'),
    shuffles: earn('shuffles'),
    combo,
    bestCombo: Math.max(state.bestCombo, combo),
    msSincePair: 0,
  });
  return { state: burnFuses(next, events), events, undoTo: { ...state, chosen: 0, hint: null } };
}

function choose(before: State, tile: number): Result {
  if (!isFree(before, tile)) return undefined;
  const state: State = { ...before, phase: 'playing' };
  const { chosen, kinds } = state;
  if (tile === chosen) return { state: { ...state, chosen: 0 }, events: [{ type: 'let-go' }] };
  const moved = { ...state, chosen: tile };
  if (kinds[chosen] !== kinds[tile]) return { state: moved, events: [{ type: 'chose' }] };
  const field = new Field(state.board, state.options.shift, state.ice);
  const route = findRoute(field, chosen, tile);
  if (route.blockers.length > 0) return { state: moved, events: [{ type: 'refused', route }] };
  return removePair(state, field, [chosen, tile], route);
}

/** Ice that a deal or a reshuffle leaves with no free tile beside it melts at once. */
function settled(board: State['board'], ice: readonly number[]): readonly number[] {
  if (ice.length === 0) return ice;
  const field = new Field(board, 'none', ice);
  field.meltLoneIce();
  return ice.filter((tile) => field.isFrozen(tile));
}

function acceptDeal(state: State, action: Action & { type: 'deal' }): Result {
  const { kinds: cells, solution, ice = [], hidden = [], fuses = [] } = action;
  const kinds = { ...state.board, cells };
  if (cells.length !== state.board.cells.length || !cells.some((kind) => kind > 0) || findOddKind(kinds))
    return undefined;
  const coated = [...ice, ...hidden, ...fuses.map(([tile]) => tile)];
  if (new Set(coated).size < coated.length || !coated.every((tile) => cells[tile - 1] > 0)) return undefined;
  const tiles = tilesOf(kinds);
  const dealt = {
    ...state,
    ...tiles,
    ice: settled(tiles.board, ice),
    hidden,
    fuses,
    solution,
    deals: state.deals + 1,
  };
  return { state: judged(dealt), events: [{ type: 'dealt' }] };
}

function acceptShuffle(
  state: State,
  { tiles: cells, solution, ice = [] }: Action & { type: 'shuffle' },
): Result {
  const before = state.board.cells;
  // Only stones can make it necessary to move to other cells.
  const stays = before.includes(STONE) ? (tile: number) => tile === STONE : (tile: number) => tile === 0;
  const fits =
    before.every((tile, cell) => stays(tile) === stays(cells[cell])) && isRearrangement(before, cells);
  if (state.shuffles === 0 || !fits) return undefined;
  const board = { ...state.board, cells };
  const frozen = settled(
    board,
    state.ice.filter((tile) => ice.includes(tile)),
  );
  return reshuffled(
    { ...state, chosen: 0, hint: null },
    judged({
      ...state,
      board,
      ice: frozen,
      solution,
      deals: state.deals + 1,
      shuffles: spend(state.shuffles),
    }),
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

function nextRound(state: State): State {
  const { options, seed, round, score, deals, hinted, hints, shuffles, bestCombo } = state;
  if (options.mode !== 'challenge') return { ...start(options, seed, round + 1), score, deals, hinted };
  const next = start({ ...options, shift: SHIFT_IDS[round % SHIFT_IDS.length] }, seed, round + 1);
  return { ...next, score, deals, hinted, bestCombo, hints: (hints ?? 0) + 1, shuffles: (shuffles ?? 0) + 1 };
}

export function act(state: State, action: Action): Result {
  if (action.type === 'next-round')
    return state.phase === 'between-rounds' ? { state: nextRound(state), events: [] } : undefined;
  if (!isLive(state.phase) || isDealt(state) === (action.type === 'deal')) return undefined;
  switch (action.type) {
    case 'deal':
      return acceptDeal(state, action);
    case 'choose':
      return choose(state, action.tile);
    case 'shuffle':
      return acceptShuffle(state, action);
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
  return { state: runDown<State>(later, ms, TIME_UP), events: [] };
}
