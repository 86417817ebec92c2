import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { CommandId } from '../../src-core/commands.ts';
import type { Phase } from '../../src-core/play/game.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Fact } from '../board/scene.ts';
import type { Driver } from './play/driver.ts';

/** All that the page shows around the board. It is replaced only when something in it changes. */
export interface Hud {
  readonly mode: Phrase;
  readonly phase: Phase;
  readonly score: number;
  readonly facts: readonly Fact[];
  /** Seconds: left of `total` where there is a limit, and otherwise played. */
  readonly clock: { readonly seconds: number; readonly total?: number };
  readonly paused: boolean;
  readonly enabled: readonly CommandId[];
  readonly buttons: readonly { readonly id: CommandId; readonly left?: number }[];
  /** The number on show while play counts in, or 0. */
  readonly countIn: number;
  readonly replay?: { readonly at: number; readonly length: number; readonly speed: number };
}

interface OpenDialog {
  readonly key: number;
  readonly content: ReactNode;
  readonly onClose?: () => void;
}

interface Shell {
  readonly driver?: Driver;
  readonly hud?: Hud;
  /** The last is in front. */
  readonly dialogs: readonly OpenDialog[];
  /** Whether a native menu or dialog is open. */
  readonly heldOutside: boolean;
  readonly notice?: { readonly key: number; readonly message: Phrase };
  /** Why a file was not opened. It stays until it is dismissed or another game begins. */
  readonly refusal?: Phrase;
  /** These stay until the player dismisses them. */
  readonly warnings: readonly Phrase[];
}

export const useShell = create<Shell>(() => ({ dialogs: [], heldOutside: false, warnings: [] }));

let lastKey = 0;
let noticeTimer = 0;

/** Whether a menu or a dialog is open, which holds the clock. */
export const isHeld = ({ dialogs, heldOutside }: Shell) => dialogs.length > 0 || heldOutside;

/** Keeps the first `keep` dialogs, and puts `added` in front of them. */
function setDialogs(keep: number, ...added: OpenDialog[]): void {
  const { dialogs } = useShell.getState();
  useShell.setState({ dialogs: [...dialogs.slice(0, keep), ...added] });
  for (const closed of dialogs.slice(keep)) closed.onClose?.();
}

/** Opens a dialog in place of any others. */
export const openDialog = (content: ReactNode) => setDialogs(0, { key: ++lastKey, content });
/** Opens a dialog in front of the first, which the player returns to. */
export const openSubdialog = (content: ReactNode, onClose?: () => void) =>
  setDialogs(useShell.getState().dialogs.at(0)?.onClose ? 0 : 1, { key: ++lastKey, content, onClose });
export const dismissDialog = () => setDialogs(-1);
export const closeDialogs = () => setDialogs(0);

export function clearNotice(): void {
  clearTimeout(noticeTimer);
  useShell.setState({ notice: undefined });
}

export function clearScreen(): void {
  closeDialogs();
  clearNotice();
  useShell.setState({ refusal: undefined });
}

export function notify(message: Phrase): void {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, 1800 + 55 * message.en.length);
  useShell.setState({ notice: { key: ++lastKey, message } });
}

const MOST_WARNINGS = 4;

export function warn(message: Phrase): void {
  useShell.setState(({ warnings }) => ({
    warnings: [...warnings.filter(({ en }) => en !== message.en), message].slice(-MOST_WARNINGS),
  }));
}
