import type { Countdown } from '../../play/countdown.ts';
import { isLive, type Phase, type Step } from '../../play/game.ts';
import { Random, type RandomState } from '../../random.ts';
import {
  cellAfter,
  cellBeyond,
  crossesEdge,
  type Direction,
  directionBetween,
  turnBetween,
} from './directions.ts';
import { moveFood, serveFood, withoutFood } from './food.ts';
import { LEVEL_STEP_MS, levelOptions, type Options } from './options.ts';
import { planOf } from './plan.ts';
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

/** A game that is lost any other way has run out of time. */
export const hasCrashed = ({ phase, msLeft }: State) => phase === 'lost' && msLeft !== 0;

export const countdown = ({ options: { stage }, msLeft = 0 }: State): Countdown | undefined =>
  stage && { left: msLeft, total: 1000 * stage.seconds };

/** What the head would run into on its next step. */
export function hazardAhead(state: State): 'wall' | 'rock' | 'body' | undefined {
  const { options, body, rocks } = state;
  const course = courseOf(state);
  const next = cellAfter(options, body[0], course);
  if (options.arena !== 'wrap' && crossesEdge(options, body[0], course)) return 'wall';
  if (rocks.includes(next))
    return options.stage && planOf(options.stage.drawing).walls.includes(next) ? 'wall' : 'rock';
  // The tail moves on in the same step, so its cell is free.
  return body.includes(next) && next !== body.at(-1) ? 'body' : undefined;
}

function atStartingLine(options: Options, random: RandomState, score: number): State {
  const { stage } = options;
  const plan = stage && planOf(stage.drawing);
  const track = [plan?.head ?? Math.floor(options.rows / 2) * options.columns + 1 + START_LENGTH];
  while (track.length < START_LENGTH + 2) track.push(cellBeyond(options, track[track.length - 1], 'left'));
  return {
    options,
    phase: 'ready',
    score,
    random,
    body: track.slice(0, START_LENGTH),
    wake: [track[START_LENGTH], track[START_LENGTH + 1]],
    fed: false,
    turns: [],
    msSinceStep: 0,
    food: [],
    rocks: plan ? [...plan.walls, ...plan.rocks] : [],
    ...(stage && { msLeft: 1000 * stage.seconds }),
    ...(stage?.prey && { gaits: [] }),
  };
}

export const start = (options: Options, seed: number) =>
  atStartingLine(options, Random.fromSeed(seed).state, 0);

const awaitsDeal = (state: State) => state.phase === 'ready' && state.food.length === 0;

export const dealer = (state: State): Action | undefined =>
  awaitsDeal(state) ? { type: 'deal', rocks: scatterRocks(state) } : undefined;

function phaseAfterMeal(state: State): Phase {
  const { level, stage } = state.options;
  if (fillsBoard(state) || (stage && foodEaten(state) >= stage.goal)) return 'won';
  if (!level || foodEaten(state) * FOOD_POINTS < LEVEL_POINTS) return 'playing';
  return level < LEVEL_STEP_MS.length ? 'between-rounds' : 'won';
}

/** The snake's head has just arrived on food. */
function eat(arrived: State): Outcome {
  const [cell] = arrived.body;
  const state = { ...moveFood(withoutFood(arrived, cell)), score: arrived.score + FOOD_POINTS };
  const phase = phaseAfterMeal(state);
  const served = phase === 'playing' ? serveFood(state) : { state: { ...state, phase }, events: [] };
  return { state: served.state, events: [{ type: 'ate', cell }, ...served.events] };
}

function step(state: State): Outcome {
  if (state.msLeft === 0) return { state: { ...state, phase: 'lost' }, events: [{ type: 'timed-out' }] };
  if (hazardAhead(state)) return { state: { ...state, phase: 'lost' }, events: [{ type: 'crashed' }] };
  const [course, [neck]] = [courseOf(state), state.body];
  const [entered, head] = [cellBeyond, cellAfter].map((go) => go(state.options, neck, course));
  const warp: Event[] = entered === head ? [] : [{ type: 'warped', cell: entered }];
  const body = state.body.toSpliced(0, 0, head);
  const moved = {
    ...state,
    body,
    fed: state.food.includes(head),
    turns: state.turns.slice(1),
    msSinceStep: 0,
  };
  if (moved.fed) {
    const meal = eat(moved);
    return { ...meal, events: [...warp, ...meal.events] };
  }
  const [tail] = body.splice(-1);
  return { state: moveFood({ ...moved, wake: [tail, state.wake[0]] }), events: warp };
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
      return serveFood({ ...state, rocks: [...state.rocks, ...action.rocks] });
    case 'next-level':
      if (phase !== 'between-rounds' || !options.level || options.level === LEVEL_STEP_MS.length)
        return undefined;
      return { state: atStartingLine(levelOptions(options.level + 1, options), random, score), events: [] };
  }
}

export const nextDeadline = (state: State) => state.options.stepMs - state.msSinceStep;

/** Time that has run out ends the game at the next step, so that the snake stops on a cell. */
export function advance(before: State, ms: number): Outcome {
  const state = before.msLeft ? { ...before, msLeft: Math.max(0, before.msLeft - ms) } : before;
  if (ms >= nextDeadline(state)) return step({ ...state, msSinceStep: 0 });
  return { state: { ...state, msSinceStep: state.msSinceStep + ms }, events: [] };
}
