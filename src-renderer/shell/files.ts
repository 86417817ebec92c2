import type { OpenedFile } from '../../src-core/bridge.ts';
import { InputError } from '../../src-core/input-error.ts';
import { interpretFile } from '../../src-core/play/open-file.ts';
import { formatReplay } from '../../src-core/play/replay-file.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { viewFor } from '../games/index.ts';
import { request, today } from '../profile.ts';
import type { Director } from './play/director.ts';
import type { Driver } from './play/driver.ts';
import { closeDialogs, notify, useShell } from './store.ts';

function refuse(refusal: Phrase): void {
  closeDialogs();
  useShell.setState({ refusal });
}

/** Plays a board or shows a replay. A refusal leaves the game in progress alone. */
export function openFile(director: Director, file: OpenedFile): void {
  if ('refusal' in file) return refuse(file.refusal);
  try {
    const opened = interpretFile(file.text);
    if ('recording' in opened) director.watch(opened.recording);
    else void director.begin(viewFor(opened.game.id), opened.options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(error.describe(file.name));
  }
}

/** By a score's id, or by a game's id for its last game. */
export const watchStored = async (director: Director, id: string) =>
  openFile(director, await request('loadReplay', id));

export async function exportFile(driver: Driver, kind: 'board' | 'replay'): Promise<void> {
  const { game } = driver.view;
  const text = kind === 'board' ? game.boardFile?.write(driver.state) : formatReplay(driver.recording());
  if (text && (await request('exportFile', kind, `${game.id}-${today()}`, text)))
    notify(phrase('已保存', 'Saved'));
}
