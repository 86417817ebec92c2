import type { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Logged } from '../../src-core/play/position.ts';
import type { Snapshot } from '../../src-core/play/recording.ts';
import { Alarm, type Time } from './time.ts';

/** How long a move may wait, and how often passing time is saved. With the write, both stay under the promised second. */
const MS = { afterMove: 200, betweenSaves: 700 };

export interface Saver {
  save(snapshot: Snapshot, inputs: readonly Logged<unknown>[]): void;
  saveTime(game: string, mode: string, elapsed: number): void;
}

/** Sends the snapshot, and the inputs that have not been sent yet; or only the time, while nothing else changes. */
export class Autosave {
  private readonly alarm: Alarm;
  private due = Infinity;
  private unsaved?: 'move' | 'time';
  private savedAt = -Infinity;
  private sent = { log: [] as readonly Logged<unknown>[], count: 0 };
  private readonly time: Time;
  private readonly playthrough: Playthrough;
  private readonly saver: Saver;

  constructor(time: Time, playthrough: Playthrough, saver: Saver) {
    this.time = time;
    this.playthrough = playthrough;
    this.saver = saver;
    this.alarm = new Alarm(time);
  }

  after(change: 'move' | 'time'): void {
    const now = this.time.now();
    if (this.unsaved !== 'move') this.unsaved = change;
    const due = change === 'move' ? now + MS.afterMove : Math.max(now, this.savedAt + MS.betweenSaves);
    if (due >= this.due) return;
    this.due = due;
    this.alarm.set(due - now, () => this.ring());
  }

  /** Call as the clock starts, so that the first moment of play does not wait for a save. */
  postpone(): void {
    this.savedAt = this.time.now();
  }

  flush(): void {
    if (!this.unsaved) return;
    this.unsaved = undefined;
    this.due = Infinity;
    this.savedAt = this.time.now();
    this.alarm.clear();
    const log = this.playthrough.inputs;
    this.saver.save(this.playthrough.snapshot(), log.slice(log === this.sent.log ? this.sent.count : 0));
    this.sent = { log, count: log.length };
  }

  private ring(): void {
    const { inputs, game, mode, elapsed } = this.playthrough;
    if (this.unsaved === 'move' || inputs !== this.sent.log || inputs.length > this.sent.count)
      return this.flush();
    this.due = Infinity;
    this.savedAt = this.time.now();
    this.saver.saveTime(game.id, mode.id, elapsed);
  }
}
