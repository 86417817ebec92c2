import type { Control } from '../commands.ts';
import type { Entry, Field } from '../profile/entry.ts';
import type { Schema } from '../schema.ts';
import type { Phrase } from '../text.ts';

export const GAME_IDS = ['link', 'match3', 'blocks', 'snake', 'mines'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** Time passes only while `playing`. */
export const PHASES = ['ready', 'playing', 'between-rounds', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export const isLive = (phase: Phase) => phase === 'ready' || phase === 'playing';
export const isOver = (phase: Phase) => phase === 'won' || phase === 'lost';

/** Help that a game was played with. It shows beside the score. */
export const MARKS = ['undo', 'restart', 'hint'] as const;
export type Mark = (typeof MARKS)[number];

export interface Status {
  readonly phase: Phase;
  readonly score: number;
  readonly marks?: readonly Mark[];
  /** Keeps the game off the score table. */
  readonly unranked?: boolean;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The state that undo returns to. A step without one is undone along with the step before it. */
  readonly undoTo?: State;
}

export interface Mode {
  /** Games with the same key share a top ten. Stored, so it never changes. */
  readonly table: string;
  readonly name: Phrase;
  /** Only wins rank by time. */
  readonly ranksBy: 'score' | 'time';
  readonly allowsUndo?: boolean;
  /** The game has no end, so its score counts when the player leaves it. */
  readonly endless?: boolean;
}

/**
 * What the frame knows of a game. Options, states and actions are plain JSON and are never mutated.
 * Pause, undo, autosave, replays and scores are all written once, above this contract.
 */
export interface Game<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly id: GameId;
  /** Raised when old replays would play differently. */
  readonly version: number;
  readonly name: Phrase;
  readonly schemas: { options: Schema<Options>; state: Schema<State>; action: Schema<Action> };
  /** The options of the first launch. */
  readonly defaults: Options;
  readonly controls: readonly Control[];
  readonly settings: readonly Field[];

  mode(options: Options): Mode;
  /** The state before any deal: a deal is an action, so that tuning a dealer never breaks a replay. */
  start(options: Options, seed: number): State;
  /** Undefined when the action is not allowed now. Actions come from files too, so it trusts none. */
  act(state: State, action: Action): Step<State, Event> | undefined;
  /** Lets whole milliseconds pass: at least one, and never more than `nextDeadline`. */
  advance(state: State, ms: number): Step<State, Event>;
  /** Whole milliseconds, at least one, until something happens by itself. */
  nextDeadline(state: State): number | undefined;
  status(state: State): Status;

  /** The deal or reshuffle that the state is waiting for, if any. It is logged like a player's action. */
  dealer?(state: State): Action | undefined;
  /** Whether Restart returns to just after this action. Without one, Restart begins a new game. */
  isDeal?(action: Action): boolean;
  /** Reads and writes board files. `read` throws an InputError. */
  readonly boardFile?: { read(text: string): Options; write(state: State): string };
  /** What outlasts single games, such as stars. */
  readonly progress?: Progress<State, unknown>;
}

export interface Progress<State, Value> extends Entry<Value> {
  after(previous: Value, finished: State): Value;
}
