import type { CommandId } from './commands.ts';
import type { GameId } from './play/game.ts';
import type { Logged } from './play/position.ts';
import type { Recording, Snapshot } from './play/recording.ts';
import type { Entries } from './profile/entry.ts';
import type { ShelfName } from './profile/shelves.ts';
import type { Language, Phrase } from './text.ts';

// Every message between the main process and the page is named in this file.

export interface Boot {
  readonly shelves: Readonly<Record<ShelfName, Entries>>;
  /** The current game's save, if it has one. */
  readonly save?: Recording;
  /** The games that have a last game to watch. */
  readonly watchable: readonly GameId[];
  readonly systemLanguage: Language;
  readonly platform: string;
  /** Whether the window can be made see-through. */
  readonly canFade: boolean;
  readonly version: string;
}

export interface MenuState {
  readonly game: GameId;
  readonly paused: boolean;
  readonly enabled: readonly CommandId[];
}

/** A file that the main process has read, or the reason that it could not. */
export type OpenedFile = { readonly name: string; readonly text: string } | { readonly refusal: Phrase };

export interface Licence {
  readonly name: string;
  readonly version?: string;
  readonly identifier?: string;
  readonly text?: string;
}

/** What the page asks of the main process. */
export interface Requests {
  boot(): Boot;
  /** The page now listens for notices. */
  ready(): void;
  store(shelf: ShelfName, key: string, value: unknown): void;
  /** `inputs` continue the game's log from index `from`. */
  saveGame(snapshot: Snapshot, from: number, inputs: readonly Logged<unknown>[]): void;
  loadGame(game: GameId): Recording | undefined;
  /** Keeps the saved game as the last one played, and under its own id too if it made a top ten. */
  keepReplay(game: GameId, ranked: boolean): void;
  /** By a score's id, or by a game's id for its last game. */
  loadReplay(id: string): OpenedFile;
  chooseFile(): void;
  openDropped(path: string): void;
  /** Resolves to whether a file was written. */
  exportFile(kind: 'board' | 'replay', name: string, text: string): boolean;
  showMenu(state: MenuState): void;
  runInMain(command: 'exit' | 'fullscreen'): void;
  licences(): Licence[];
}

/** What the main process tells the page. */
export interface Notices {
  command(id: CommandId): void;
  setting(key: string, value: string): void;
  switchGame(game: GameId): void;
  /** A native menu or dialog has opened or closed. */
  hold(held: boolean): void;
  /** The player is away: the window lost focus, or the machine sleeps, locks or shuts down. */
  away(): void;
  file(file: OpenedFile): void;
  warn(message: Phrase): void;
  enteredFullScreen(): void;
}

export const REQUEST_CHANNEL = 'request';
export const NOTICE_CHANNEL = 'notice';

/** What the preload script gives the page, as `window.lianlian`. */
export interface Bridge<DroppedFile> {
  /** Asked for at once, so that the answer is there when the page's script has loaded. */
  boot: Promise<Boot>;
  request: <Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ) => Promise<ReturnType<Requests[Name]>>;
  listen: (notices: Notices) => void;
  pathOf: (file: DroppedFile) => string;
}
