import type { Game } from './game.ts';

export type Input<Action> = Action | 'undo' | 'redo';
/** An input and the milliseconds of play before it. */
export type Logged<Action> = readonly [at: number, input: Input<Action>];

interface Stack<State> {
  readonly top: State;
  readonly rest?: Stack<State>;
}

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

/** Lets time pass, one deadline at a time, and stops at the very millisecond that play does. */
export function passTime<Options, State, Action, Event>(
  game: Game<Options, State, Action, Event>,
  position: Position<State>,
  ms: number,
): Change<State, Event> {
  let { state, elapsed } = position;
  const until = elapsed + ms;
  const events: Event[] = [];
  while (elapsed < until && game.status(state).phase === 'playing') {
    const span = Math.min(until - elapsed, game.nextDeadline(state) ?? Infinity);
    const step = game.advance(state, span);
    state = step.state;
    elapsed += span;
    events.push(...step.events);
  }
  return { position: { state, elapsed, past: position.past, future: position.future }, events };
}
