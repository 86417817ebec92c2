import type { Mark } from '../../src-core/play/game.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Tune } from '../audio/music.ts';
import type { Area, CellGrid, Point } from '../board/geometry.ts';
import type { Pen } from '../board/pen.ts';
import type { Place } from '../theme.ts';
import type { Fact } from '../ui/fact.ts';

/** What the frame gives a scene. */
export interface Host<State, Action> {
  readonly state: State;
  readonly elapsed: number;
  /** The help that the game has had, whatever has been undone. */
  readonly marks: readonly Mark[];
  /** False while a replay is shown: then no input arrives, and `play` does nothing. */
  readonly live: boolean;
  /** Whether the scene opens on a new deal, which may arrive with a flourish. */
  readonly fresh: boolean;
  /** Whether the player can act now: the game is live, not over, and nothing stops its clock. */
  readonly active: boolean;
  /** The cell under the keyboard's cursor. The frame moves and draws it. */
  readonly cursorCell: number;
  /** Applies an action at once, and calls the scene's `show` before it returns. False if the rules refuse. */
  play(action: Action | 'undo'): boolean;
  /** The states that undo would pass through, the latest first. */
  history(): Iterable<State>;
  run(command: string): void;
  /** Unlike the Pause command it does not toggle, and leaves any dialog open. */
  setPaused(paused: boolean): void;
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
  /** Whether it is a finger, which has one button and never hovers. */
  readonly touch: boolean;
  /** When it happened, in the milliseconds of `pen.now`. */
  readonly time: number;
}

/** What a screen reader is told of a cell. */
export interface CellDescription {
  readonly name: Phrase;
  readonly kind?: number;
  readonly selected?: boolean;
}

export interface Cells {
  readonly grid: CellGrid;
  /** The keys do not choose among the cells, so there is no cursor. */
  readonly cursorless?: boolean;
  describe(cell: number): CellDescription;
  /** Cells that the player is being shown, which a zoomed view moves to. */
  readonly spotlight?: readonly number[];
}

/** Two lines above the board, for as long as the scene keeps them there. */
export interface Banner {
  readonly title: Phrase;
  readonly text: Phrase;
}

/** What stands around the board. */
export interface Staging {
  readonly place?: Place;
  /** In place of the game's own. */
  readonly music?: Tune;
  readonly banner?: Banner;
  /** The shares of the time bar below which a star is lost. */
  readonly stars?: readonly number[];
  /** The panel's largest figure, where the mode is about something other than its score. */
  readonly figure?: { readonly label: Phrase; readonly text: Phrase | string };
  /** The score as it is drawn, while that is still climbing to the rules' own. */
  readonly drawnScore?: number;
}

export interface SceneCommand {
  readonly enabled: boolean;
  /** How many uses are left, where they are limited. */
  readonly left?: number;
  /** For a command that switches something on and off. */
  readonly on?: boolean;
  /** The game shows its own button for it. */
  readonly ownButton?: boolean;
  readonly run: () => void;
}

/** Those of the game's commands that the present mode has, by id, in the order of their buttons. */
export type SceneCommands = Readonly<Partial<Record<string, SceneCommand>>>;

/**
 * One game on the screen: it turns input into actions, and events into animation and sound. It lasts through resizes
 * and changes of settings, and so does all that the player is in the middle of. Only a replay's jump makes a new one.
 */
export interface Scene<Event = unknown> {
  /** A game played on cells gets an ARIA grid and a keyboard cursor. */
  readonly cells?: Cells;
  resize(area: Area): void;
  /** The state has changed. After an undo or a redo there are no events. */
  show(events: readonly Event[]): void;
  /** Must be able to draw any state, whatever events it has or has not seen. */
  draw(pen: Pen): void;
  /**
   * What may still be seen while the board is hidden. A scene that has this also gets the pointer while it is paused or
   * counting in, so that the player can take hold of what it shows.
   */
  drawHidden?(pen: Pen): void;
  facts(): readonly Fact[];
  staging?(): Staging;
  /** Also called once the game is over. Undefined when the pointer has left, or when play stops. */
  pointer?(pointer: Pointer | undefined): void;
  /** Keys do not repeat, and every press is followed by its release, at the latest when play stops. */
  control?(name: string, down: boolean): void;
  /** Play is held up: called for each stop that comes or goes while the game is under way. It may `play`. */
  interrupted?(): void;
  commands?(): SceneCommands;
  /** The game has taken the screen, or a setting has changed while it was there. It may `play`. */
  followSettings?(): void;
  dispose?(): void;
}
