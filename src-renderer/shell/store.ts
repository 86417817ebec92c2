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

interface Shell {
  readonly driver?: Driver;
  readonly hud?: Hud;
  readonly dialog?: { readonly key: number; readonly content: ReactNode; readonly onClose?: () => void };
  /** Whether a native menu or dialog is open. */
  readonly heldOutside: boolean;
  readonly notice?: { readonly key: number; readonly message: Phrase };
  /** These stay until the player dismisses them. */
  readonly warnings: readonly Phrase[];
}

export const useShell = create<Shell>(() => ({ heldOutside: false, warnings: [] }));

let lastKey = 0;
let noticeTimer = 0;

/** One dialog is open at a time; a new one takes the place of the old. */
export function openDialog(content: ReactNode, onClose?: () => void): void {
  const replaced = useShell.getState().dialog;
  useShell.setState({ dialog: { key: ++lastKey, content, onClose } });
  replaced?.onClose?.();
}

export function closeDialog(): void {
  const closed = useShell.getState().dialog;
  useShell.setState({ dialog: undefined });
  closed?.onClose?.();
}

export function clearNotice(): void {
  clearTimeout(noticeTimer);
  useShell.setState({ notice: undefined });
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
