/** A longer gap between frames is a pause or a stall, and the picture goes on from where it was. */
const LONGEST_FRAME_MS = 100;
/** While a swap waits for earlier ones: at least this fast, and faster the further behind it is. */
const HURRY = { rate: 2, withinMs: 250 };

/** The picture's own clock, and what is to happen on it. It only moves when a frame is drawn. */
export class Timeline {
  time = 0;
  private end = 0;
  private hurryUntil = 0;
  private pace = 1;
  private tickedAt = 0;
  private cues: { at: number; run: () => void }[] = [];

  get busy(): boolean {
    return this.time < this.end || this.cues.length > 0;
  }

  /** Keeps the clock running until `time`. */
  runUntil(time: number): void {
    if (!this.busy) this.tickedAt = performance.now();
    this.end = Math.max(this.end, time);
  }

  cue(at: number, run: () => void): void {
    this.runUntil(at);
    this.cues.push({ at, run });
  }

  /** Speeds up everything before `time`, so the picture is never far behind the rules. */
  hurryTo(time: number): void {
    this.hurryUntil = Math.max(this.hurryUntil, time);
  }

  /** Speeds all that is still to come up evenly, if it would take longer than `ms`. */
  finishWithin(ms: number): void {
    this.pace = Math.max(1, (this.end - this.time) / ms);
  }

  tick(now: number): void {
    const passed = this.pace * Math.min(now - this.tickedAt, LONGEST_FRAME_MS);
    const behind = this.hurryUntil - this.time;
    const rate = Math.max(HURRY.rate, behind / HURRY.withinMs);
    this.time += Math.max(passed, Math.min(behind, passed * rate));
    this.tickedAt = now;
    const due = this.cues.filter(({ at }) => at <= this.time);
    this.cues = this.cues.filter(({ at }) => at > this.time);
    for (const { run } of due) run();
  }

  /** Drops all that is still to come. */
  skipToEnd(): void {
    this.time = Math.max(this.time, this.end);
    this.cues = [];
  }
}
