import { areNeighbours } from '../../grid.ts';
import { isLive, type Phase, type Step } from '../../play/game.ts';
import { Random, type RandomState } from '../../random.ts';
import { cellBeyond, type Direction, directionBetween, turnBetween } from './directions.ts';
import { LEVEL_STEP_MS, levelOptions, type Options } from './options.ts';
import { areFair, scatterRocks } from './rocks.ts';
import { type Action, type Event, QUEUED_TURNS, START_LENGTH, type State } from './state.ts';

type Outcome = Step<State, Event>;

export const FOOD_POINTS = 10;
export const LEVEL_POINTS = 200;

/** The direction of the last step. */
export const headingOf = ({ options, body }: State) => directionBetween(options, body[1], body[0]);
/** The direction of the next step, or of the one that crashed. */
export const courseOf = (state: State): Direction => state.turns.at(0) ?? headingOf(state);
/** The direction that the player last asked for. */
export const gazeOf = (state: State): Direction => state.turns.at(-1) ?? headingOf(state);

/** Since the start of the game, or of the level. */
export const foodEaten = (state: State) => state.body.length - START_LENGTH;
export const fillsBoard = ({ options, body, rocks }: State) =>
  body.length + rocks.length === options.columns * options.rows;

/** What the head would run into on its next step. */
export function hazardAhead(state: State): 'wall' | 'rock' | 'body' | undefined {
  const { options, body, rocks } = state;
  const next = cellBeyond(options, body[0], courseOf(state));
  if (options.arena !== 'wrap' && !areNeighbours(options, body[0], next)) return 'wall';
  if (rocks.includes(next)) return 'rock';
  // The tail moves on in the same step, so its cell is free.
  return body.includes(next) && next !== body.at(-1) ? 'body' : undefined;
}

function atStartingLine(options: Options, random: RandomState, score: number): State {
  const edge = Math.floor(options.rows / 2) * options.columns;
  return {
    options,
    phase: 'ready',
    score,
    random,
    body: Array.from({ length: START_LENGTH }, (_, index) => edge + 1 + START_LENGTH - index),
    wake: [edge + 1, edge],
    fed: false,
    turns: [],
    msSinceStep: 0,
    food: [],
    rocks: [],
  };
}

export const start = (options: Options, seed: number) =>
  atStartingLine(options, Random.fromSeed(seed).state, 0);

const awaitsDeal = (state: State) => state.phase === 'ready' && state.food.length === 0;

export const dealer = (state: State): Action | undefined =>
  awaitsDeal(state) ? { type: 'deal', rocks: scatterRocks(state) } : undefined;

/** Tops the food up, as far as there are free cells. */
function serveFood(state: State): Outcome {
  const { options, body, food, rocks } = state;
  const taken = new Set([...body, ...food, ...rocks]);
  const free = [...Array(options.columns * options.rows).keys()].filter((cell) => !taken.has(cell));
  const random = Random.fromState(state.random);
  const served: number[] = [];
  while (food.length + served.length < options.food && free.length > 0) {
    served.push(...free.splice(random.below(free.length), 1));
  }
  return {
    state: { ...state, food: [...food, ...served], random: random.state },
    events: served.map((cell) => ({ type: 'served', cell })),
  };
}

function phaseAfterMeal(state: State): Phase {
  const { level } = state.options;
  if (fillsBoard(state)) return 'won';
  if (!level || foodEaten(state) * FOOD_POINTS < LEVEL_POINTS) return 'playing';
  return level < LEVEL_STEP_MS.length ? 'between-rounds' : 'won';
}

/** The snake's head has just arrived on food. */
function eat(arrived: State): Outcome {
  const [cell] = arrived.body;
  const food = arrived.food.filter((other) => other !== cell);
  const state = { ...arrived, food, score: arrived.score + FOOD_POINTS };
  const phase = phaseAfterMeal(state);
  const served = phase === 'playing' ? serveFood(state) : { state: { ...state, phase }, events: [] };
  return { state: served.state, events: [{ type: 'ate', cell }, ...served.events] };
}

function step(state: State): Outcome {
  if (hazardAhead(state)) return { state: { ...state, phase: 'lost' }, events: [{ type: 'crashed' }] };
  const head = cellBeyond(state.options, state.body[0], courseOf(state));
  const body = state.body.toSpliced(0, 0, head);
  const moved = {
    ...state,
    body,
    fed: state.food.includes(head),
    turns: state.turns.slice(1),
    msSinceStep: 0,
  };
  if (moved.fed) return eat(moved);
  const [tail] = body.splice(-1);
  return { state: { ...moved, wake: [tail, state.wake[0]] }, events: [] };
}

/** A turn is judged against the one queued before it, so no burst of keys can reverse the snake. */
function steer(state: State, to: Direction): Outcome | undefined {
  const queues = state.turns.length < QUEUED_TURNS && turnBetween(gazeOf(state), to) !== 0;
  const steered = queues ? { ...state, turns: [...state.turns, to] } : state;
  // Any steering key starts the game, and the first step does not keep the player waiting.
  if (state.phase === 'ready') return step({ ...steered, phase: 'playing' });
  return queues ? { state: steered, events: [{ type: 'steered' }] } : undefined;
}

export function act(state: State, action: Action): Outcome | undefined {
  const { options, phase, random, score } = state;
  switch (action.type) {
    case 'steer':
      return isLive(phase) && !awaitsDeal(state) ? steer(state, action.to) : undefined;
    case 'deal':
      if (!awaitsDeal(state) || !areFair(state, action.rocks)) return undefined;
      return serveFood({ ...state, rocks: action.rocks });
    case 'next-level':
      if (phase !== 'between-rounds' || !options.level || options.level === LEVEL_STEP_MS.length)
        return undefined;
      return { state: atStartingLine(levelOptions(options.level + 1, options), random, score), events: [] };
  }
}

export const nextDeadline = (state: State) => state.options.stepMs - state.msSinceStep;

export function advance(state: State, ms: number): Outcome {
  if (ms >= nextDeadline(state)) return step({ ...state, msSinceStep: 0 });
  return { state: { ...state, msSinceStep: state.msSinceStep + ms }, events: [] };
}
