import type { Phrase } from '../../src-core/text.ts';
import { openPage } from './dialog-stack.ts';
import { useShell } from './store.ts';

let lastKey = 0;
let noticeTimer = 0;

/** Shows a sentence for about as long as it takes to read. Undefined takes it away. */
export function notify(message: Phrase | undefined): void {
  clearTimeout(noticeTimer);
  if (message) noticeTimer = setTimeout(() => notify(undefined), 1800 + 55 * message.en.length);
  if (message || useShell.getState().notice)
    useShell.setState({ notice: message && { key: ++lastKey, message } });
}

export function warn(message: Phrase): void {
  useShell.setState(({ warnings }) => ({
    warnings: [...warnings.filter(({ en }) => en !== message.en), message],
  }));
}

export function refuse(refusal: Phrase): void {
  openPage(undefined);
  useShell.setState({ refusal });
}

/** Takes away all that spoke of the game before. */
export function clearScreen(): void {
  openPage(undefined);
  notify(undefined);
  useShell.setState({ refusal: undefined });
}
