import type { Command, Control } from '../commands.ts';
import { latestFormat, type Migration } from '../migration.ts';
import type { Achievement } from '../profile/achievement.ts';
import type { Entries, Entry, Field } from '../profile/entry.ts';
import type { Schema } from '../schema.ts';
import type { Phrase } from '../text.ts';
import type { Countdown } from './countdown.ts';

/** Time passes only while `playing`. */
export const PHASES = ['ready', 'playing', 'between-rounds', 'won', 'lost', 'drawn'] as const;
export type Phase = (typeof PHASES)[number];

export const isLive = (phase: Phase) => phase === 'ready' || phase === 'playing';
export const isOver = (phase: Phase) => !isLive(phase) && phase !== 'between-rounds';

/** Help that a game was played with. A marked score ranks below every unmarked one, and with `auto` not at all. */
export const MARKS = ['undo', 'restart', 'hint', 'shuffle', 'retry', 'pause', 'auto'] as const;
export type Mark = (typeof MARKS)[number];

export interface Status {
  readonly phase: Phase;
  readonly score: number;
  /** Once a state has shown a mark the game keeps it, whatever is undone. */
  readonly marks?: readonly Mark[];
  /** Time that counts as played, though the clock never ran for it. */
  readonly penaltyMs?: number;
  /** Keeps the game off the score table. */
  readonly unranked?: boolean;
  /** How much work the board was, kept with its score: Minesweeper's 3BV. */
  readonly work?: number;
  /** Its clock runs, but play has not begun, so nothing is lost by leaving. */
  readonly unbegun?: boolean;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The state that undo returns to. A step without one is undone along with the step before it. */
  readonly undoTo?: State;
}

type Liberty = 'pause' | 'resume' | 'restart';

/** How the frame treats a game with certain options. */
export interface Mode {
  /** Each keeps its own game in progress. It names a file, and MODE in `--play`, so it never changes. */
  readonly id: string;
  /** Games with the same key share a top ten. Stored, so it never changes. */
  readonly table: string;
  readonly name: Phrase;
  /** Only wins rank by time. */
  readonly ranksBy: 'score' | 'time';
  readonly allowsUndo?: boolean;
  /** Undo also takes back the move that ended the game. */
  readonly undoesEnd?: boolean;
  /** Without `pause` nothing stops the clock, and without `resume` a game that is left is over. */
  readonly forbids?: readonly Liberty[];
  /** Whether giving a game up for another is `free` of any question, or always asks because it `loses` something. */
  readonly givingUp?: 'free' | 'loses';
  /** A game that the player has just asked for starts by itself, after a short ready-go. */
  readonly readyGo?: boolean;
  /** The game ends only when the player finishes it, so its score counts however it is left. */
  readonly endless?: boolean;
  /** A game that ranks by score is played to be won, and not just for as long as it lasts. One that ranks by time always is. */
  readonly hasGoal?: boolean;
  /** Its rounds go on until one is lost, and one that is won makes the game a win. */
  readonly wonByARound?: boolean;
  /** Every game of this table has the same deal, so all but the first try are marked. */
  readonly fixedDeal?: boolean;
}

/** What the options of a mode's next game can depend on. */
export interface Wish<Options> {
  /** The local date, as `2027-01-31`. */
  readonly today: string;
  readonly progress: Entries;
  /** The options that the mode was last played with. */
  readonly last?: Options;
  /** A level that was asked for by its number. */
  readonly level?: number;
}

/** A mode that the player can ask for by name. */
export interface Offer<Options> {
  readonly name: Phrase;
  /** Undefined when the level that was asked for is locked, or does not exist. */
  options(wish: Wish<Options>): Options | undefined;
}

/**
 * What the frame knows of a game. Options, states and actions are plain JSON and are never mutated.
 * Pause, undo, autosave, replays and scores are all written once, above this contract.
 */
export interface Game<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly id: string;
  /** The game that players know it as a mode of. `--play` names it so, and Home shows it among that game's cards. */
  readonly variantOf?: string;
  /** Each takes a stored state to the game's next version. Options and actions only ever gain optional fields. */
  readonly migrations: readonly Migration[];
  readonly name: Phrase;
  readonly schemas: { options: Schema<Options>; state: Schema<State>; action: Schema<Action> };
  /** The options of the first launch. */
  readonly defaults: Options;
  /** A rule that changes becomes an option. Every new game sets these, and older replays play as they did. */
  readonly currentRules?: Options extends object ? Partial<Options> : object;
  /** By the ids of their modes. */
  readonly offers: Readonly<Record<string, Offer<Options>>>;
  /** What it adds to the menu, the panel and the keys. */
  readonly commands: readonly Command[];
  readonly controls: readonly Control[];
  readonly settings: readonly Field[];
  readonly achievements: readonly Achievement[];
  /** Things happen by themselves all the while, so play counts in after a stop. */
  readonly realTime?: boolean;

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
  countdown?(state: State): Countdown | undefined;

  /** Where several race: how they stand, the leader first. Places and seats count from 1. */
  placings?(state: State): readonly { place: number; seat: number; name: string; tiles: number }[];

  /**
   * The deal, reshuffle or rival's move that the state is waiting for, if any. It is asked for after each input and at
   * each deadline, and is logged like a player's action.
   */
  dealer?(state: State): Action | undefined;
  /** Whether Restart returns to just after this action. Without one, it returns to the start. */
  isDeal?(action: Action): boolean;
  /** Reads and writes board files. `read` throws an InputError. */
  readonly boardFile?: {
    read(text: string): Options;
    canHold(state: State): boolean;
    write(state: State): string;
  };
  /** What outlasts single games, such as stars. */
  readonly progress?: Progress<State, unknown>;
}

export const versionOf = (game: Game) => latestFormat(game.migrations);

export const allows = (mode: Mode, what: Liberty) => !mode.forbids?.includes(what);

/** A mode with no levels, which goes on with the options that it last had. */
export const offer = <Options>(name: Phrase, first: Options): Offer<Options> => ({
  name,
  options: ({ last = first, level }) => (level === undefined ? last : undefined),
});

export interface Progress<State, Value> extends Entry<Value> {
  after(previous: Value, finished: State): Value;
  /** What it costs to give a game up. */
  givenUp?(previous: Value, unfinished: State): Value;
  /** The tables, as `Mode.table` names them, that it shows to have been won. */
  cleared?(value: Value): readonly string[];
}
