import { create } from 'zustand';
import type { Snapshot } from '../../src-core/play/recording.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Readout } from '../play/readout.ts';

export type DialogData =
  | { readonly kind: 'scores' | 'stats' | 'keys' | 'rules' | 'about' | 'result' }
  | { readonly kind: 'settings'; readonly game: string }
  | {
      readonly kind: 'modes';
      readonly game: string;
      readonly mode?: string;
      readonly saves: readonly Snapshot[];
    }
  | { readonly kind: 'question'; readonly question: Phrase; readonly answers: readonly Phrase[] }
  | { readonly kind: 'checking'; readonly name: string };

export type Page = { readonly kind: 'home' } | { readonly kind: 'map' | 'room'; readonly game: string };

export type OpenDialog = DialogData & { readonly key: number };

/** What the page shows, as plain data. */
interface Shell {
  /** Changes whenever another game or replay takes the screen. */
  readonly screen: number;
  /** It follows the board's picture by a frame, and `score` follows the rules at once. */
  readonly readout?: Omit<Readout, 'clock'>;
  readonly score: string;
  /** Apart, so that a tick draws nothing else again. */
  readonly clock: Readout['clock'];
  /** A screen in front of the game, and behind any dialog. */
  readonly page?: Page;
  /** The achievements that the latest game earned, by id. */
  readonly earned: readonly string[];
  /** The game has ended, and its last animation has not. Nothing may give the end away yet. */
  readonly settling: boolean;
  /** The last is in front. */
  readonly dialogs: readonly OpenDialog[];
  /** Whether a native menu or dialog is open. */
  readonly menuIsOpen: boolean;
  /** Whether the page has lost the keyboard, as it does to a menu bar that Alt has woken. */
  readonly unfocused: boolean;
  /** How much of a replay has been checked, from 0 to 1. */
  readonly checked: number;
  readonly notice?: { readonly key: number; readonly message: Phrase };
  /** Why a file was not opened. It stays until it is dismissed or another game begins. */
  readonly refusal?: Phrase;
  /** These stay until the player dismisses them. */
  readonly warnings: readonly Phrase[];
}

export const useShell = create<Shell>(() => ({
  screen: 0,
  score: '',
  clock: { seconds: 0 },
  earned: [],
  settling: false,
  dialogs: [],
  menuIsOpen: false,
  unfocused: false,
  checked: 0,
  warnings: [],
}));
