import { type Phrase, phrase } from '../../src-core/text.ts';
import { Alarm, type Time } from './time.ts';

export interface Beat {
  readonly sign: Phrase | string;
  readonly ms: number;
  /** Play goes on under it. */
  readonly go?: boolean;
}

const THREE_TWO_ONE: readonly Beat[] = ['3', '2', '1'].map((sign) => ({ sign, ms: 400 }));
export const READY_GO: readonly Beat[] = [
  { sign: phrase('预备', 'Ready'), ms: 800 },
  { sign: phrase('开始！', 'Go!'), ms: 600, go: true },
];

/** The 3, 2, 1 before a real-time game goes on, or the ready-go before a race begins. */
export class CountIn {
  private beats: readonly Beat[] = [];
  private readonly alarm: Alarm;
  private readonly onCount: () => void;

  /** `onCount` is called for each beat, and once more after the last. */
  constructor(time: Time, onCount: () => void) {
    this.onCount = onCount;
    this.alarm = new Alarm(time);
  }

  /** How many beats are left, with the one on show. */
  get number(): number {
    return this.beats.length;
  }
  get beat(): Beat | undefined {
    return this.beats.at(0);
  }
  get holdsPlay(): boolean {
    return this.beat !== undefined && !this.beat.go;
  }

  start(beats = THREE_TWO_ONE): void {
    this.beats = beats;
    if (this.beat) this.alarm.set(this.beat.ms, () => this.start(beats.slice(1)));
    this.onCount();
  }

  cancel(): void {
    this.alarm.clear();
    this.beats = [];
  }
}
