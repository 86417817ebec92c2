import { Alarm, type Time } from './time.ts';

const FROM = 3;
const STEP_MS = 400;

/** The 3, 2, 1 before a real-time game goes on. */
export class CountIn {
  /** The number on show, or 0. */
  number = 0;
  private readonly alarm: Alarm;

  /** `onCount` is called for each number, and once more at 0. */
  constructor(
    time: Time,
    private readonly onCount: () => void,
  ) {
    this.alarm = new Alarm(time);
  }

  start(number = FROM): void {
    this.number = number;
    if (number > 0) this.alarm.set(STEP_MS, () => this.start(number - 1));
    this.onCount();
  }

  cancel(): void {
    this.alarm.clear();
    this.number = 0;
  }
}
