import { Alarm, type Time } from './time.ts';

/** A reason for time to stand still. `menu` is a native menu or dialog; `unfocused`, a page that gets no keys. */
export type Stop = 'paused' | 'menu' | 'dialog' | 'unfocused' | 'count-in' | 'offscreen';

/** What a clock moves. */
export interface Timed {
  /** Milliseconds until it has something new to show, or undefined while its own time stands still. */
  nextTick(): number | undefined;
  pass(ms: number): void;
  /** A longer gap is a stall or a sleep, not time that the player had. */
  readonly longestStep: number;
  /** A clock that others race against runs for as long as it has the screen, and loses no time to a stall. */
  readonly stoppable: boolean;
}

/** Turns the wall clock into a game's whole milliseconds, for as long as nothing stops it. */
export class Clock {
  readonly stops = new Set<Stop>(['offscreen']);
  private readAt?: number;
  private readonly alarm: Alarm;
  private readonly time: Time;
  private readonly timed: Timed;

  constructor(time: Time, timed: Timed) {
    this.time = time;
    this.timed = timed;
    this.alarm = new Alarm(time);
  }

  get running(): boolean {
    return this.readAt !== undefined;
  }

  set(stop: Stop, stopped: boolean): void {
    this.sync();
    if (stopped) this.stops.add(stop);
    else this.stops.delete(stop);
    this.wind();
  }

  /** Lets the game catch up with the present moment. */
  sync(): void {
    if (this.readAt === undefined) return;
    const ms = Math.floor(this.time.now() - this.readAt);
    if (ms === 0) return;
    this.readAt += ms;
    this.timed.pass(this.timed.stoppable ? Math.min(ms, this.timed.longestStep) : ms);
    this.wind();
  }

  /** Call when the game has changed: the clock starts, stops or moves its next tick. */
  wind(): void {
    const stopped = this.timed.stoppable ? this.stops.size > 0 : this.stops.has('offscreen');
    const tick = stopped ? undefined : this.timed.nextTick();
    if (tick === undefined) {
      this.readAt = undefined;
      return this.alarm.clear();
    }
    this.readAt ??= this.time.now();
    this.alarm.set(tick, () => {
      this.sync();
      this.wind();
    });
  }
}
