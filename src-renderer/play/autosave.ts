import type { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Logged } from '../../src-core/play/position.ts';
import type { Snapshot } from '../../src-core/play/recording.ts';
import { Alarm, type Time } from './time.ts';

/** How long a move may wait, and how often passing time is saved. With the write, both stay under the promised second. */
const MS = { afterMove: 200, betweenSaves: 700 };

export type Save = (snapshot: Snapshot, inputs: readonly Logged<unknown>[]) => void;

/** Sends the snapshot, and the inputs that have not been sent yet. */
export class Autosave {
  private readonly alarm: Alarm;
  private due = Infinity;
  private savedAt = -Infinity;
  private sent = { log: [] as readonly Logged<unknown>[], count: 0 };

  constructor(
    private readonly time: Time,
    private readonly playthrough: Playthrough,
    private readonly save: Save,
  ) {
    this.alarm = new Alarm(time);
  }

  after(change: 'move' | 'time'): void {
    const now = this.time.now();
    const due = change === 'move' ? now + MS.afterMove : Math.max(now, this.savedAt + MS.betweenSaves);
    if (due >= this.due) return;
    this.due = due;
    this.alarm.set(due - now, () => this.flush());
  }

  /** Call as the clock starts, so that the first moment of play does not wait for a save. */
  postpone(): void {
    this.savedAt = this.time.now();
  }

  flush(): void {
    if (this.due === Infinity) return;
    this.due = Infinity;
    this.savedAt = this.time.now();
    this.alarm.clear();
    const log = this.playthrough.inputs;
    this.save(this.playthrough.snapshot(), log.slice(log === this.sent.log ? this.sent.count : 0));
    this.sent = { log, count: log.length };
  }
}
