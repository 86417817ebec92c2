import { copyFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { causeOf } from '../read-input.ts';
import { Writer } from './writer.ts';

/** Backups wait this long, so that a file and its backup are never in the middle of changing together. */
const BACKUP_DELAY_MS = 5000;

const NEWS = {
  damaged: (file: string) =>
    phrase(
      `${file} 已损坏。完好的部分都已保留，原文件也另存了一份。`,
      `${file} was damaged. All that was sound has been kept, and so has a copy of the file.`,
    ),
  log: (file: string) =>
    phrase(
      `${file} 丢失或不完整。这一局可以接着玩，但回放会缺一段。`,
      `${file} is missing or damaged. The game goes on, but its replay will skip a part.`,
    ),
  newer: (file: string) =>
    phrase(
      `${file} 来自更新的版本，已原样保留。可以照常玩，但这部分不会保存；升级后即可恢复。`,
      `${file} is from a newer version, and is left as it is. You can play, but this part will not be saved; updating brings it back.`,
    ),
  unreadable: (file: string) =>
    phrase(
      `${file} 暂时无法读取，已原样保留。可以照常玩，但这部分不会保存。`,
      `${file} cannot be read just now, and is left as it is. You can play, but this part will not be saved.`,
    ),
};

/** The data folder, as its files share it: one queue of writes, and each piece of bad news told once. */
export class Disk {
  readonly writer: Writer;
  private readonly told = new Set<string>();
  private readonly backups = new Set<() => void>();
  private backupTimer?: NodeJS.Timeout;
  private readonly folder: string;
  private readonly warn: (message: Phrase) => void;

  constructor(folder: string, warn: (message: Phrase) => void) {
    this.folder = folder;
    this.warn = warn;
    this.writer = new Writer((error) =>
      this.warnOnce(
        '',
        phrase(
          `无法保存到磁盘（${causeOf(error)}）。可以继续玩，但退出后进度可能丢失。`,
          `Cannot save to disk (${causeOf(error)}). You can play on, but progress may be lost when you exit.`,
        ),
      ),
    );
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  tell(news: keyof typeof NEWS, path: string): void {
    this.warnOnce(path, NEWS[news](relative(this.folder, path)));
  }

  /** Keeps a copy of a damaged file. Unless this succeeds, the file must not be overwritten. */
  setAside(path: string): boolean {
    try {
      copyFileSync(path, `${path}.set-aside-${Date.now()}`);
      return true;
    } catch {
      return false;
    }
  }

  backUpSoon(backUp: () => void): void {
    this.backups.add(backUp);
    this.backupTimer ??= setTimeout(() => this.backUpNow(), BACKUP_DELAY_MS).unref();
  }

  /** Finishes every write, and then the backups. */
  async close(): Promise<void> {
    await this.writer.idle();
    this.backUpNow();
    await this.writer.finish();
  }

  private backUpNow(): void {
    clearTimeout(this.backupTimer);
    this.backupTimer = undefined;
    for (const backUp of this.backups) this.writer.afterwards(backUp);
    this.backups.clear();
  }

  private warnOnce(subject: string, message: Phrase): void {
    if (!this.told.has(subject)) this.warn(message);
    this.told.add(subject);
  }
}
