import type { Phrase } from '../../src-core/text.ts';
import { type DialogData, type Page, useShell } from './store.ts';

let lastKey = 0;
/** Who is waiting for each open dialog to close, and for its answer. */
const waiting = new Map<number, (answer: number | undefined) => void>();

/** Keeps the first `keep` dialogs, and puts `added` in front of them. */
function setDialogs(keep: number, added?: DialogData, answer?: number): void {
  const { dialogs } = useShell.getState();
  if (!added && dialogs.length === 0) return;
  useShell.setState({
    dialogs: [...dialogs.slice(0, keep), ...(added ? [{ ...added, key: ++lastKey }] : [])],
  });
  for (const { key } of dialogs.slice(keep)) {
    waiting.get(key)?.(answer);
    waiting.delete(key);
  }
}

/** Opens a dialog in place of any others. */
export const openDialog = (dialog: DialogData) => setDialogs(0, dialog);

/** Opens a dialog in front of the first, which the player returns to. Resolves, as it closes, to its answer. */
export function openSubdialog(dialog: DialogData): Promise<number | undefined> {
  const first = useShell.getState().dialogs.at(0);
  setDialogs(first && waiting.has(first.key) ? 0 : 1, dialog);
  const key = lastKey;
  return new Promise((resolve) => waiting.set(key, resolve));
}

/** Closes the dialog in front. */
export const answerDialog = (answer?: number) => setDialogs(-1, undefined, answer);
export const dismissDialog = () => answerDialog();
export const closeDialogs = () => setDialogs(0);

/** Opens a page in place of any dialogs. Undefined returns to the board. */
export function openPage(page: Page | undefined): void {
  // The page comes first, so that the clock does not start between the two.
  if (page !== useShell.getState().page) useShell.setState({ page });
  closeDialogs();
}

/** Resolves to the index of the answer, or to undefined if there is none. The first answer is the default. */
export const ask = (question: Phrase, answers: readonly Phrase[]) =>
  openSubdialog({ kind: 'question', question, answers });
