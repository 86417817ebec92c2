import type { Caps } from './chords.ts';
import type { LanEvent, OpenRoom, Parting, Posting } from './lan.ts';
import type { Destination } from './play/destination.ts';
import type { Logged } from './play/position.ts';
import type { Recording, Snapshot } from './play/recording.ts';
import type { StoreName } from './profile/stores.ts';
import type { Language, Phrase } from './text.ts';

// Every message between the main process and the page is named in this file.

export interface Boot {
  /** Each store's entries by its name, as JSON: objects would be copied one by one on their way into the page. */
  readonly stores: string;
  /** What to open, and its game in progress, if it has one. */
  readonly start: { readonly destination: Destination; readonly save?: Snapshot };
  /** The games that have a last game to watch. */
  readonly watchable: readonly string[];
  readonly systemLanguage: Language;
  readonly platform: string;
  /** Whether the window can be made see-through. */
  readonly canFade: boolean;
  readonly version: string;
}

export interface MenuState {
  readonly game: string;
  readonly paused: boolean;
  /** The ids of the commands that apply now. */
  readonly enabled: readonly string[];
  readonly caps: Caps;
}

/** A file that the main process has read, or the reason that it could not. */
export type OpenedFile = { readonly name: string; readonly text: string } | { readonly refusal: Phrase };

export interface Licence {
  readonly name: string;
  readonly version?: string;
  readonly identifier?: string;
  readonly text?: string;
}

/** The commands that the main process carries out. */
export const MAIN_COMMANDS = ['exit', 'fullscreen', 'data-folder'] as const;

export const MAX_OWN_PICTURES = 40;

/** One of the player's own pictures: a small WebP file, named by its content. */
export interface OwnPicture {
  readonly id: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** What the page asks of the main process. */
export interface Requests {
  boot(): Boot;
  /** The page now listens for notices. */
  ready(): void;
  store(store: StoreName, key: string, value: unknown): void;
  /** `inputs` are those since the snapshot before, or the first ones of a log that is new. */
  saveGame(snapshot: Snapshot, inputs: readonly Logged<unknown>[]): void;
  /** Nothing but time has passed in a mode's game since it was saved. */
  saveTime(game: string, mode: string, elapsed: number): void;
  /** A mode's save, or without one the save of the mode that was played last. */
  loadGame(game: string, mode: string | undefined): Snapshot | undefined;
  /** The saves of all the modes that a game offers. */
  listGames(game: string): Snapshot[];
  /** A mode's save with its whole log. */
  loadRecording(game: string, mode: string): Recording | undefined;
  /** Keeps a mode's save as the game's last replay, and under its run's id too if it is `ranked`. */
  keepReplay(game: string, mode: string, ranked: boolean): void;
  /** By a score's id, or by a game's id for its last game. */
  loadReplay(id: string): OpenedFile;
  /** Of the main process. */
  freeMemory(): void;
  chooseFile(): void;
  openDropped(path: string): void;
  /** Resolves to whether a file was written. */
  exportFile(kind: 'board' | 'replay', name: string, text: string): boolean;
  /** Opens the clipboard's text as a file. */
  paste(): void;
  listPictures(): OwnPicture[];
  addPicture(bytes: Uint8Array<ArrayBuffer>): 'kept' | 'full' | 'failed';
  removePicture(id: string): void;
  showMenu(state: MenuState): void;
  runInMain(command: (typeof MAIN_COMMANDS)[number]): void;
  licences(): Licence[];
  /** Each of these three ends whatever was open on the network before. */
  lanHost(): OpenRoom | undefined;
  lanSearch(): void;
  lanJoin(address: string, code: string, greeting: unknown): Parting | undefined;
  lanPost(posting: Posting): void;
  lanSend(peer: number, body: unknown): void;
  lanDrop(peer: number, parting: Parting): void;
  lanLeave(): void;
}

/** What the main process tells the page. */
export interface Notices {
  command(id: string): void;
  setting(key: string, value: string): void;
  go(destination: Destination): void;
  /** A native menu or dialog has opened or closed. */
  menu(open: boolean): void;
  /** The player is away: the window lost focus, or the machine sleeps, locks or shuts down. */
  away(): void;
  file(file: OpenedFile): void;
  warn(message: Phrase): void;
  enteredFullScreen(): void;
  lan(event: LanEvent): void;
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
  /** Empties Chromium's caches, and collects all garbage, the main process's too. */
  freeMemory: () => void;
}
