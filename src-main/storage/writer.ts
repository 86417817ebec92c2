import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { appendFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile, writeFileSync } from 'atomically';

interface Job {
  readonly kind: 'append' | 'replace';
  readonly text: string;
}

/** A fixed temporary name leaves no litter behind kills. The time-out is how long a held file is retried. */
const ATOMIC = { tmpCreate: (path: string) => `${path}.tmp`, timeout: 2000 };
const FLUSHED = { flush: true };

/** What is left to do when `later` follows an `earlier` job that has not been done. */
const merge = (earlier: Job | undefined, later: Job): Job =>
  earlier && later.kind === 'append' ? { ...earlier, text: earlier.text + later.text } : later;

/** Appends go first, so that no snapshot on disk is ahead of its log. */
const inOrder = (jobs: Map<string, Job>) =>
  [...jobs].toSorted(([, a], [, b]) => Number(b.kind === 'append') - Number(a.kind === 'append'));

/** Changes files off the main thread, and flushes them. What fails is tried again with the next change. */
export class Writer {
  private waiting = new Map<string, Job>();
  /** The jobs that are under way, and those that have failed. */
  private readonly unfinished = new Map<string, Job>();
  private readonly followUps = new Set<() => void>();
  private draining?: Promise<void>;
  private readonly onFailure: (error: unknown) => void;

  constructor(onFailure: (error: unknown) => void) {
    this.onFailure = onFailure;
  }

  replace(path: string, text: string): void {
    this.add(path, { kind: 'replace', text });
  }

  append(path: string, text: string): void {
    this.add(path, { kind: 'append', text });
  }

  /** Runs once everything asked for so far is safely on disk. It may ask for more. */
  afterwards(task: () => void): void {
    this.followUps.add(task);
    this.draining ??= this.drain();
  }

  /** Not before all else is written: until then, the files on disk may still need this one. */
  remove(path: string): void {
    this.afterwards(() => rmSync(path, { force: true }));
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  /** Gives what has failed a last try, and waits for everything. */
  async finish(): Promise<void> {
    await this.draining;
    await (this.draining ??= this.drain());
  }

  /** Writes what is left at once, for when the system is about to end the process. */
  finishNow(): void {
    for (const [path, { kind, text }] of [...inOrder(this.unfinished), ...inOrder(this.waiting)]) {
      this.attempt(() => {
        mkdirSync(dirname(path), { recursive: true });
        if (kind === 'replace') writeFileSync(path, text);
        else appendFileSync(path, text, FLUSHED);
      });
    }
    this.waiting.clear();
  }

  private add(path: string, job: Job): void {
    this.waiting.set(path, merge(this.waiting.get(path), job));
    this.draining ??= this.drain();
  }

  private attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.onFailure(error);
    }
  }

  private async drain(): Promise<void> {
    // All that is asked for in one turn of the event loop goes into one batch.
    await Promise.resolve();
    do {
      await this.writeBatch();
      while (this.waiting.size + this.unfinished.size === 0 && this.followUps.size > 0) {
        const tasks = [...this.followUps];
        this.followUps.clear();
        for (const task of tasks) this.attempt(task);
      }
    } while (this.waiting.size > 0);
    this.draining = undefined;
  }

  private async writeBatch(): Promise<void> {
    const { unfinished } = this;
    for (const [path, job] of this.waiting) unfinished.set(path, merge(unfinished.get(path), job));
    this.waiting = new Map();
    for (const [path, { kind, text }] of inOrder(unfinished)) {
      try {
        if (kind === 'replace') await writeFile(path, text, ATOMIC);
        else {
          await mkdir(dirname(path), { recursive: true });
          await appendFile(path, text, FLUSHED);
        }
        unfinished.delete(path);
      } catch (error) {
        this.onFailure(error);
      }
    }
  }
}
