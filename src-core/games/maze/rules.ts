import { type Way, WAYS } from '../../compass.ts';
import { isLive, type Step } from '../../play/game.ts';
import { dealMaze } from './dealer.ts';
import { COSTS, FLASK_HOLDS, isLit, oilInLamp } from './lamp.ts';
import type { Options } from './options.ts';
import { type Plan, through } from './plan.ts';
import { wayOn } from './routes.ts';
import type { Action, Event, State } from './state.ts';

type Outcome = Step<State, Event>;

/** How many cells of the way a hint shows. */
export const HINT_CELLS = 12;

export const start = (options: Options, seed: number): State => ({
  options,
  seed,
  phase: 'ready',
  plan: null,
  at: 0,
  facing: 'down',
  oil: 0,
  burnt: 0,
  doors: [],
  keys: [],
  flasks: [],
  carried: 0,
  seen: '',
  hint: [],
  hints: 0,
});

export const dealer = ({ plan, options, seed }: State): Action | undefined =>
  plan ? undefined : { deal: dealMaze(options, seed) };

export const hasSeen = ({ seen }: State, cell: number) => seen[cell] === '1';

/** What a step one way would meet. */
export function ahead({ plan, at, doors, carried }: State, way: Way): 'wall' | 'lock' | 'pit' | 'floor' {
  const next = plan ? through(plan, at, way) : undefined;
  if (next === undefined) return 'wall';
  if (doors.includes(next) && carried === 0) return 'lock';
  return plan?.pits.includes(next) ? 'pit' : 'floor';
}

const stretchOf = (state: State, plan: Plan) => wayOn(plan, state).slice(0, HINT_CELLS);

/** A hint is not sold twice, nor for the last of the oil. */
export function canHint(state: State): boolean {
  const { plan, oil, hint } = state;
  if (!plan || oil <= COSTS.hint) return false;
  return hint.length === 0 || stretchOf(state, plan).some((cell) => !hint.includes(cell));
}

function lookAround(state: State, plan: Plan): State {
  const seen = plan.exits.map((_, cell) =>
    Number(hasSeen(state, cell) || isLit(plan, state.at, state.oil, cell)),
  );
  return { ...state, seen: seen.join('') };
}

/** Burns oil, and picks up what lies underfoot. A flask or the shrine that is reached on the last drop is in time. */
function settle(state: State, plan: Plan, cost: number, move: Event['type']): Outcome {
  const { at, hint } = state;
  const without = (cells: readonly number[]) => cells.filter((cell) => cell !== at);
  const [flask, key, door] = [state.flasks, state.keys, state.doors].map((cells) => cells.includes(at));
  const burnt = Math.min(cost, state.oil);
  const oil = state.oil - burnt + (flask ? FLASK_HOLDS : 0);
  const phase = at === plan.shrine ? 'won' : oil === 0 ? 'lost' : 'playing';
  const happened = [
    move,
    flask && 'flask',
    oilInLamp(oil) > oilInLamp(state.oil) && 'poured',
    key && 'key',
    door && 'unlocked',
    phase === 'won' && 'arrived',
    phase === 'lost' && 'went-out',
  ] as const;
  const after: State = {
    ...state,
    phase,
    oil,
    burnt: state.burnt + burnt,
    flasks: without(state.flasks),
    keys: without(state.keys),
    doors: without(state.doors),
    carried: state.carried + Number(key) - Number(door),
    hint: hint.slice(hint.indexOf(at) + 1),
  };
  return {
    state: lookAround(after, plan),
    events: happened.flatMap((type) => (type ? [{ type }] : [])),
  };
}

function walk(state: State, plan: Plan, facing: Way): Outcome | undefined {
  const [next, meets] = [through(plan, state.at, facing), ahead(state, facing)];
  if (next === undefined || meets === 'lock') return undefined;
  if (meets === 'pit') return settle({ ...state, facing }, plan, COSTS.fall, 'fell');
  return settle({ ...state, facing, at: next }, plan, COSTS.step, 'walked');
}

function jump(state: State, plan: Plan): Outcome | undefined {
  const facing = WAYS.find((way) => ahead(state, way) === 'pit');
  const pit = facing && through(plan, state.at, facing);
  const at = facing && pit !== undefined ? through(plan, pit, facing) : undefined;
  if (!facing || at === undefined) return undefined;
  return settle({ ...state, facing, at }, plan, COSTS.jump, 'jumped');
}

function showHint(state: State, plan: Plan): Outcome | undefined {
  if (!canHint(state)) return undefined;
  const hint = stretchOf(state, plan);
  return settle({ ...state, hint, hints: state.hints + 1 }, plan, COSTS.hint, 'hinted');
}

function deal(state: State, plan: Plan): Outcome | undefined {
  const { start: at, oil, doors, keys, flasks, columns, rows } = plan;
  if (state.plan || columns !== state.options.columns || rows !== state.options.rows) return undefined;
  return { state: lookAround({ ...state, plan, at, oil, doors, keys, flasks }, plan), events: [] };
}

export function act(state: State, action: Action): Outcome | undefined {
  if (typeof action === 'object') return deal(state, action.deal);
  const { plan, phase } = state;
  if (!plan || !isLive(phase)) return undefined;
  if (action === 'jump') return jump(state, plan);
  return action === 'hint' ? showHint(state, plan) : walk(state, plan, action);
}
