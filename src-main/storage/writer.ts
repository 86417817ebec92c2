import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile, writeFileSync } from 'atomically';

interface Job {
  readonly kind: 'replace' | 'append' | 'remove';
  readonly text: string;
}

/** A fixed temporary name leaves no litter behind kills. The time-out is how long a held file is retried. */
const ATOMIC = { tmpCreate: (path: string) => `${path}.tmp`, timeout: 2000 };

/** What is left to do when `later` follows an `earlier` job that has not been done. */
const merge = (earlier: Job | undefined, later: Job): Job =>
  earlier?.kind === 'append' && later.kind === 'append'
    ? { ...later, text: earlier.text + later.text }
    : later;

/** Changes files in the order asked, off the main thread. What fails is tried again with the next change. */
export class Writer {
  private readonly waiting = new Map<string, Job>();
  private readonly failed = new Map<string, Job>();
  private readonly spared = new Set<string>();
  private current?: [string, Job];
  private draining?: Promise<void>;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  replace(path: string, text: string): void {
    this.add(path, { kind: 'replace', text });
  }

  append(path: string, text: string): void {
    this.add(path, { kind: 'append', text });
  }

  remove(path: string): void {
    this.add(path, { kind: 'remove', text: '' });
  }

  /** Never touches this file again. */
  spare(path: string, why: unknown): void {
    this.spared.add(path);
    this.onFailure(why);
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  /** Gives what has failed a last try, and waits for everything. */
  async finish(): Promise<void> {
    this.retry();
    if (this.waiting.size > 0) this.draining ??= this.drain();
    await this.draining;
  }

  /** Writes what is left at once, for when the system is about to end the process. */
  finishNow(): void {
    for (const [path, { kind, text }] of [...(this.current ? [this.current] : []), ...this.waiting]) {
      try {
        mkdirSync(dirname(path), { recursive: true });
        if (kind === 'replace') writeFileSync(path, text);
        else if (kind === 'append') appendFileSync(path, text);
        else rmSync(path, { force: true });
      } catch (error) {
        this.onFailure(error);
      }
    }
    this.waiting.clear();
  }

  private add(path: string, job: Job): void {
    if (this.spared.has(path)) return;
    this.retry();
    const merged = merge(this.waiting.get(path), job);
    this.waiting.delete(path);
    this.waiting.set(path, merged);
    this.draining ??= this.drain();
  }

  private retry(): void {
    for (const [path, earlier] of this.failed) {
      const later = this.waiting.get(path);
      this.waiting.set(path, later ? merge(earlier, later) : earlier);
    }
    this.failed.clear();
  }

  private async drain(): Promise<void> {
    for (const [path, later] of this.waiting) {
      const job = merge(this.failed.get(path), later);
      this.waiting.delete(path);
      this.failed.delete(path);
      this.current = [path, job];
      try {
        await this.perform(path, job);
      } catch (error) {
        this.failed.set(path, job);
        this.onFailure(error);
      }
    }
    this.current = undefined;
    this.draining = undefined;
  }

  private async perform(path: string, job: Job): Promise<void> {
    if (job.kind === 'replace') return writeFile(path, job.text, ATOMIC);
    if (job.kind === 'append') {
      await mkdir(dirname(path), { recursive: true });
      return appendFile(path, job.text);
    }
    // Until a failed write succeeds, the file on disk may still need what this would remove.
    if (this.failed.size > 0) this.failed.set(path, job);
    else await rm(path, { force: true });
  }
}
