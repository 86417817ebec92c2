import { OFFSETS, type Way } from '../../compass.ts';
import type { Status, Step } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { gapSquared, MIDDLE, slide, type Spot, TICK_MS } from './arena.ts';
import { isNear, randomBall, spotOf } from './balls.ts';
import { MOST_BALLS, type Options } from './options.ts';
import type { Action, Event, State } from './state.ts';

type Outcome = Step<State, Event>;

export const FREE_PAUSES = 3;
/** How long before it enters a ball is announced. */
export const WARNING_TICKS = 150;
/** The square's units a tick under the keys. It is as fast aslant as straight. */
export const KEY_SPEED = { straight: 340, aslant: 240 };

export const tickOf = ({ ms }: State) => Math.floor(ms / TICK_MS);

const ballSpots = (state: State) => state.balls.map((ball) => spotOf(ball, tickOf(state)));

export const nearestBall = (state: State): Spot =>
  ballSpots(state).reduce((a, b) => (gapSquared(state.square, b) < gapSquared(state.square, a) ? b : a));

export function start(options: Options, seed: number): State {
  const random = Random.fromSeed(seed);
  const balls = Array.from({ length: options.balls }, () => randomBall(random, MIDDLE, 0));
  return {
    options,
    phase: 'ready',
    random: random.state,
    ms: 0,
    square: MIDDLE,
    held: [],
    balls,
    coming: [],
    pauses: 0,
    pausedAt: null,
  };
}

/** How far the held keys move the square in a tick. */
export function driftOf({ held }: State): Spot {
  let [x, y] = [0, 0];
  for (const way of held) [x, y] = [x + OFFSETS[way].x, y + OFFSETS[way].y];
  const speed = x && y ? KEY_SPEED.aslant : KEY_SPEED.straight;
  return { x: x * speed, y: y * speed };
}

function move(state: State, by: Spot): Outcome {
  const { to: square, crashed } = slide(state.square, by, ballSpots(state));
  if (crashed) return { state: { ...state, square, phase: 'lost' }, events: [{ type: 'crashed' }] };
  return { state: { ...state, square }, events: [] };
}

/** A ball waits for the square to leave its place. The next is announced on time, so that gains nothing. */
function rise(state: State, every: number): Outcome {
  const { square, balls, coming } = state;
  const tick = tickOf(state);
  if ((tick + WARNING_TICKS) % every === 0 && balls.length + coming.length < MOST_BALLS) {
    const random = Random.fromState(state.random);
    const ball = randomBall(random, square, tick + WARNING_TICKS);
    const announced = { ...state, coming: [...coming, ball], random: random.state };
    return { state: announced, events: [{ type: 'announced', ball }] };
  }
  const due = coming.find((ball) => ball.from <= tick && !isNear(square, ball));
  if (!due) return { state, events: [] };
  const ball = { ...due, from: tick };
  const entered = { ...state, balls: [...balls, ball], coming: coming.filter((other) => other !== due) };
  return { state: entered, events: [{ type: 'entered', ball }] };
}

const started = (state: State): Outcome => ({
  state: { ...state, phase: 'playing' },
  events: [{ type: 'started' }],
});

function press(state: State, key: Way, down: boolean): Outcome | undefined {
  if (state.held.includes(key) === down) return undefined;
  const pressed = { ...state, held: down ? [...state.held, key] : state.held.filter((way) => way !== key) };
  return state.phase === 'ready' ? started(pressed) : { state: pressed, events: [] };
}

export function act(state: State, action: Action): Outcome | undefined {
  const { phase, ms, pauses, pausedAt } = state;
  if (phase === 'lost') return undefined;
  if (typeof action === 'object' && 'key' in action) return press(state, action.key, action.down);
  if (action === 'start') return phase === 'ready' ? started(state) : undefined;
  if (phase === 'ready') return undefined;
  if (action !== 'pause') return move(state, { x: action[0], y: action[1] });
  if (pausedAt === ms) return undefined;
  return { state: { ...state, held: [], pauses: pauses + 1, pausedAt: ms }, events: [] };
}

export const nextDeadline = ({ ms }: State) => TICK_MS - (ms % TICK_MS);

export function advance(state: State, ms: number): Outcome {
  const later = { ...state, ms: state.ms + ms };
  if (later.ms % TICK_MS !== 0) return { state: later, events: [] };
  const moved = move(later, driftOf(later));
  const { every } = state.options;
  return every && moved.state.phase === 'playing' ? rise(moved.state, every) : moved;
}

/** The score is the seconds survived, in whole tenths. */
export const status = ({ phase, ms, pauses }: State): Status => ({
  phase,
  score: Math.floor(ms / 100) / 10,
  marks: pauses > FREE_PAUSES ? ['pause'] : undefined,
});
