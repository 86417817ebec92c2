import { createReadStream, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { app, type BrowserWindow, clipboard, dialog } from 'electron';
import * as v from 'valibot';
import type { OpenedFile } from '../src-core/bridge.ts';
import { InputError } from '../src-core/input-error.ts';
import { REPLAY_EXTENSION } from '../src-core/play/replay-file.ts';
import { type Entry, valueOf } from '../src-core/profile/entry.ts';
import { type Language, phrase } from '../src-core/text.ts';
import type { Messenger } from './messenger.ts';
import { causeOf, readInput } from './read-input.ts';
import type { Store } from './storage/store.ts';

const KINDS = {
  any: {
    name: phrase('棋盘和回放', 'Boards and replays'),
    extensions: ['txt', 'csv', 'tsv', REPLAY_EXTENSION],
  },
  board: { name: phrase('棋盘', 'Board'), extensions: ['txt'] },
  replay: { name: phrase('回放', 'Replay'), extensions: [REPLAY_EXTENSION] },
  all: { name: phrase('所有文件', 'All files'), extensions: ['*'] },
};

/** Where the player last opened or saved a file. */
export const FOLDER: Entry<string> = { key: 'folder', initial: '', schema: v.string() };

export const readForPage = (path: string) => readNamed(basename(path), createReadStream(path));

async function readNamed(name: string, stream: Readable): Promise<OpenedFile> {
  try {
    return { name, text: await readInput(stream) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.describe(name) };
  }
}

/** Boards and replays that the player opens and saves, outside the data folder. */
export class UserFiles {
  /** A system dialog takes the focus from the window, but the player has not gone away. */
  dialogIsOpen = false;
  private readonly window: BrowserWindow;
  private readonly memory: Store;
  private readonly messenger: Messenger;
  private readonly language: () => Language;

  constructor(window: BrowserWindow, memory: Store, messenger: Messenger, language: () => Language) {
    this.window = window;
    this.memory = memory;
    this.messenger = messenger;
    this.language = language;
  }

  async open(path: string): Promise<void> {
    this.messenger.send('file', await readForPage(path));
  }

  async paste(): Promise<void> {
    // Electron 46 answers with a promise, and 41 at once.
    const text = await Promise.resolve(clipboard.readText());
    const name = phrase('剪贴板', 'Clipboard')[this.language()];
    this.messenger.send('file', await readNamed(name, Readable.from([Buffer.from(text)])));
  }

  async choose(): Promise<void> {
    const filters = [this.filter('any'), this.filter('all')];
    const { filePaths } = await this.holding(
      dialog.showOpenDialog(this.window, { defaultPath: this.folder(), filters, properties: ['openFile'] }),
    );
    if (filePaths.length === 0) return;
    this.memory.set(FOLDER.key, dirname(filePaths[0]));
    await this.open(filePaths[0]);
  }

  async export(kind: 'board' | 'replay', name: string, text: string): Promise<boolean> {
    const defaultPath = join(this.folder(), `${name}.${KINDS[kind].extensions[0]}`);
    const { canceled, filePath } = await this.holding(
      dialog.showSaveDialog(this.window, {
        defaultPath,
        filters: [this.filter(kind)],
        properties: ['showOverwriteConfirmation'],
      }),
    );
    if (canceled) return false;
    this.memory.set(FOLDER.key, dirname(filePath));
    try {
      await writeFile(filePath, text);
      return true;
    } catch (error) {
      const failure = new InputError(
        phrase(`无法保存（${causeOf(error)}）`, `cannot be saved (${causeOf(error)})`),
      );
      this.messenger.send('warn', failure.describe(basename(filePath)));
      return false;
    }
  }

  private folder(): string {
    const last = valueOf(this.memory.entries, FOLDER);
    try {
      return [last, app.getPath('documents')].find(existsSync) ?? app.getPath('home');
    } catch {
      // `getPath` throws where Documents is missing or redirected.
      return existsSync(last) ? last : app.getPath('home');
    }
  }

  private filter(kind: keyof typeof KINDS) {
    return { name: KINDS[kind].name[this.language()], extensions: KINDS[kind].extensions };
  }

  private holding<T>(answer: Promise<T>): Promise<T> {
    const hold = (open: boolean) => {
      this.dialogIsOpen = open;
      this.messenger.send('menu', open);
    };
    hold(true);
    return answer.finally(() => hold(false));
  }
}
