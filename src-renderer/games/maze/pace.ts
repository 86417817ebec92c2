import { oppositeOf, type Way } from '../../../src-core/compass.ts';
import { Alarm, type Time } from '../../play/time.ts';

export const STEP_MS = 140;
/** The second step waits a little longer, so that a tap is one step. */
export const FIRST_STEP_MS = 210;

/** What a pace moves. */
export interface Feet {
  /** Whether a step that way meets plain floor. */
  isClear(way: Way): boolean;
  step(way: Way): void;
}

/**
 * Turns held directions into steps. A press always steps; holding goes on only over plain floor, so it stops at the
 * brink of a pit. With two held, the later is taken where it can be, which rounds corners.
 */
export class Pace {
  private held: Way[] = [];
  private readonly alarm: Alarm;
  private readonly feet: Feet;

  constructor(time: Time, feet: Feet) {
    this.feet = feet;
    this.alarm = new Alarm(time);
  }

  press(way: Way): void {
    const turnsEarly = this.held.length > 0 && !this.feet.isClear(way);
    this.held = [way, ...this.held.filter((other) => other !== way)];
    if (turnsEarly) return;
    this.alarm.set(FIRST_STEP_MS, () => this.goOn());
    this.feet.step(way);
  }

  release(way: Way): void {
    this.held = this.held.filter((other) => other !== way);
    if (this.held.length === 0) this.alarm.clear();
  }

  stop(): void {
    this.held = [];
    this.alarm.clear();
  }

  private goOn(): void {
    this.alarm.set(STEP_MS, () => this.goOn());
    // Of two opposite keys only the later counts, or the walker would burn the oil pacing to and fro.
    const ways = this.held.filter((way, index) => !this.held.slice(0, index).includes(oppositeOf(way)));
    const way = ways.find((one) => this.feet.isClear(one));
    if (way) this.feet.step(way);
  }
}
