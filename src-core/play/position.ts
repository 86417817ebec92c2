import type { Game } from './game.ts';

/**
 * A position that a log goes on from, where it does not hold the inputs that led there: at the start of a long game's
 * later replay, or after a stretch that was lost to damage.
 */
export interface Stored<State> {
  readonly stored: { readonly version: number; readonly state: State; readonly past: readonly State[] };
}

export type Input<Action> = Action | 'undo' | 'redo';
/** An input and the milliseconds of play before it. */
export type Logged<Action, State = unknown> = readonly [at: number, input: Input<Action> | Stored<State>];

export const isStored = <State>(input: unknown): input is Stored<State> =>
  typeof input === 'object' && input !== null && 'stored' in input;

export interface Stack<State> {
  readonly top: State;
  readonly rest?: Stack<State>;
}

/** The top `count` states of a stack, the latest first. */
export function topOf<State>(stack: Stack<State> | undefined, count = Infinity): State[] {
  const states: State[] = [];
  for (let rest = stack; rest && states.length < count; rest = rest.rest) states.push(rest.top);
  return states;
}

export const stackOf = <State>(states: readonly State[], under?: Stack<State>) =>
  states.reduceRight<Stack<State> | undefined>((rest, top) => ({ top, rest }), under);

/** A game at one moment. Immutable, so a live game and a replay move through time by the same two steps. */
export interface Position<State> {
  readonly state: State;
  readonly elapsed: number;
  readonly past?: Stack<State>;
  readonly future?: Stack<State>;
}

export interface Change<State, Event> {
  readonly position: Position<State>;
  readonly events: readonly Event[];
}

/** Undefined when the input is not allowed now. */
export function applyInput<Options, State, Action, Event>(
  game: Game<Options, State, Action, Event>,
  position: Position<State>,
  input: Input<Action>,
  allowsUndo: boolean,
): Change<State, Event> | undefined {
  const { state, elapsed, past, future } = position;
  // Undo restores the state, random numbers included, but not the time spent.
  if (input === 'undo') {
    if (!past) return undefined;
    return {
      position: { state: past.top, elapsed, past: past.rest, future: { top: state, rest: future } },
      events: [],
    };
  }
  if (input === 'redo') {
    if (!future) return undefined;
    return {
      position: { state: future.top, elapsed, past: { top: state, rest: past }, future: future.rest },
      events: [],
    };
  }
  const step = game.act(state, input);
  if (!step) return undefined;
  const history = allowsUndo && step.undoTo ? { past: { top: step.undoTo, rest: past } } : { past, future };
  return { position: { state: step.state, elapsed, ...history }, events: step.events };
}

export interface Passage<State, Event> extends Change<State, Event> {
  /** Whether a deadline was reached. Some change the picture and yet have no event. */
  readonly due: boolean;
}

/** Lets time pass, one deadline at a time, and stops at the very millisecond that play does, or `atFirst` deadline. */
export function passTime<Options, State, Action, Event>(
  game: Game<Options, State, Action, Event>,
  position: Position<State>,
  ms: number,
  atFirst = false,
): Passage<State, Event> {
  let { state, elapsed } = position;
  let due = false;
  const until = elapsed + ms;
  const events: Event[] = [];
  while (elapsed < until && game.status(state).phase === 'playing') {
    const deadline = game.nextDeadline(state) ?? Infinity;
    const span = Math.min(until - elapsed, deadline);
    const step = game.advance(state, span);
    state = step.state;
    elapsed += span;
    due ||= span === deadline;
    events.push(...step.events);
    if (due && atFirst) break;
  }
  return { position: { state, elapsed, past: position.past, future: position.future }, events, due };
}
