import type { CommandId } from '../../src-core/commands.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { CellGrid, Point } from './geometry.ts';
import type { Pen } from './pen.ts';

/** What the frame gives a scene. */
export interface Host<State, Action> {
  readonly state: State;
  readonly elapsed: number;
  /** False while a replay is shown: then no input arrives, and `play` does nothing. */
  readonly live: boolean;
  /** Whether the scene opens on a new deal, which may arrive with a flourish. */
  readonly fresh: boolean;
  /** Whether the player can act now: the game is live, not over, not paused, and behind no menu or dialog. */
  readonly active: boolean;
  /** The cell under the keyboard's cursor. The frame moves and draws it. */
  readonly cursor: number;
  /** Applies an action at once, and calls the scene's `show` before it returns. False if the rules refuse. */
  play(action: Action | 'undo'): boolean;
  /** The states that undo would pass through, the latest first. */
  history(): Iterable<State>;
  run(command: CommandId): void;
  /** Shows a sentence for a few seconds, and reads it to a screen reader. Undefined takes it away. */
  notify(message: Phrase | undefined): void;
  /** Resolves to the index of the answer chosen, or undefined. The first answer is the default. */
  ask(question: Phrase, answers: readonly Phrase[]): Promise<number | undefined>;
  /** Call when the scene's own state has changed: the picture, the panel and the menu follow. */
  redraw(): void;
}

export const BUTTONS = { left: 1, right: 2, middle: 4 };

export interface Pointer extends Point {
  /** The `BUTTONS` that are held, that have just gone down, and that have just come up. All 0 for a plain move. */
  readonly held: number;
  readonly pressed: number;
  readonly released: number;
}

/** A line of the side panel, or of a game's result. */
export interface Fact {
  readonly label: Phrase;
  readonly value: Phrase | string | number;
  readonly tone?: 'good' | 'danger';
}

/** What a screen reader is told of a cell. */
export interface CellDescription {
  readonly name: Phrase;
  readonly kind?: number;
  readonly selected?: boolean;
}

export interface SceneCommand {
  readonly enabled: boolean;
  /** How many uses are left, where they are limited. */
  readonly left?: number;
  readonly run: () => void;
}

export type SceneCommands = Partial<Record<'hint' | 'shuffle' | 'rewind', SceneCommand>>;

/**
 * One game on the screen: it turns input into actions, and events into animation and sound.
 * It is made anew, from the state alone, when the area or a setting changes, and when a replay jumps.
 */
export interface Scene<Event = unknown> {
  /** The board's cells, for ARIA and the cursor. */
  readonly grid: CellGrid;
  /** The state has changed. After an undo or a redo there are no events. */
  show(events: readonly Event[]): void;
  /** Must be able to draw any state, whatever events it has or has not seen. */
  draw(pen: Pen): void;
  facts(): readonly Fact[];
  /** A game played on cells describes them, and gets an ARIA grid and a keyboard cursor. */
  describe?(cell: number): CellDescription;
  /** Also called once the game is over. Undefined when the pointer has left, or when play stops. */
  pointer?(pointer: Pointer | undefined): void;
  /** Keys do not repeat, and every press is followed by its release, at the latest when play stops. */
  control?(name: string, down: boolean): void;
  commands?(): SceneCommands;
  /** The game has taken the screen, or a setting has changed while it was there. It may `play`. */
  followSettings?(): void;
  dispose?(): void;
}
