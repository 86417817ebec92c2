import { proxy } from 'comlink';
import type { OpenedFile } from '../../src-core/bridge.ts';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { InputError } from '../../src-core/input-error.ts';
import { phrase } from '../../src-core/text.ts';
import { loadView, viewFor } from '../games/index.ts';
import { Background } from '../play/background.ts';
import { request, today } from '../profile.ts';
import { load } from './busy.ts';
import { dismissDialog, openDialog, openSubdialog } from './dialog-stack.ts';
import type { readFile } from './file.worker.ts';
import { notify, refuse } from './messages.ts';
import { begin, claimScreen } from './navigation.ts';
import { mayLeaveRace } from './room.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** A file that is read sooner than this shows no progress bar. */
const PATIENCE_MS = 300;

/** Shows how far the reading has come. Resolves to 'cancelled' if the player does not wait for it. */
async function showProgress<T>(name: string, reading: Promise<T>): Promise<T | 'cancelled'> {
  const closed = openSubdialog({ kind: 'checking', name }).then(() => 'cancelled' as const);
  const opened = await Promise.race([reading, closed]);
  if (opened !== 'cancelled') dismissDialog();
  return opened;
}

/** Reads a file on a thread of its own. */
async function read(name: string, text: string) {
  const reader = new Background<typeof readFile>(
    () => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }),
  );
  useShell.setState({ checked: 0 });
  const report = proxy((checked: number) => useShell.setState({ checked }));
  const reading = reader.run(name, text, report);
  const late = new Promise<'late'>((done) => setTimeout(() => done('late'), PATIENCE_MS));
  const soon = await load(Promise.race([reading, late]));
  const opened = soon === 'late' ? await showProgress(name, reading) : soon;
  reader.stop();
  return opened;
}

/** Plays a board or shows a replay. A refusal leaves the game in progress alone. */
export async function openFile(file: OpenedFile): Promise<void> {
  if ('refusal' in file) return refuse(file.refusal);
  const isWanted = claimScreen();
  const opened = await read(file.name, file.text);
  if (opened === 'cancelled') return;
  const game = opened && ('recording' in opened ? opened.recording.game : 'game' in opened && opened.game);
  if (game) await load(loadView(game));
  if ((game && !(await mayLeaveRace())) || !isWanted()) return;
  if (!opened)
    refuse(
      new InputError(phrase('文件已损坏，无法读取', 'it is too damaged to be read')).describe(file.name),
    );
  else if ('refusal' in opened) refuse(opened.refusal);
  else if ('recording' in opened) screen.watch(opened.recording);
  else await begin(viewFor(opened.game), opened.options);
}

/** By a score's id, or by a game's id for its last game. */
export const watchStored = async (id: string) => openFile(await load(request('loadReplay', id)));

async function replayText(): Promise<string | undefined> {
  const { shown } = screen;
  const recording = shown.live ? await shown.recording() : shown.recording;
  // It knows every game, which the first picture does not wait for.
  const { formatReplay } = await import('../../src-core/play/replay-file.ts');
  return recording && formatReplay(recording);
}

/** Shows the game that has just ended. */
export async function watchPresent(): Promise<void> {
  const text = await load(replayText());
  if (text) await openFile({ name: screen.live.view.game.id, text });
}

export async function exportFile(kind: 'board' | 'replay'): Promise<void> {
  const { view, state } = screen.shown;
  const text = kind === 'board' ? view.game.boardFile?.write(state) : await replayText();
  if (text && (await request('exportFile', kind, `${view.game.id}-${today()}`, text)))
    notify(phrase('已保存', 'Saved'));
}

/** Pictures become the player's own set, and anything else is a board or a replay. */
export async function openDropped(files: readonly File[]): Promise<void> {
  if (files.some(({ type }) => type.startsWith('image/'))) {
    const view = await load(loadView(GAME_IDS[0]));
    openDialog({ kind: 'settings', game: view.game.id });
    return view.takePictures?.(files);
  }
  const path = files.length > 0 && window.lianlian.pathOf(files[0]);
  if (path) await request('openDropped', path);
}
