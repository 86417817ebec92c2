/** The wall clock. Everything in this folder takes it as an argument, so that tests can run it by hand. */
export interface Time {
  now(): number;
  /** Returns what cancels it. */
  after(ms: number, run: () => void): () => void;
}

export const SYSTEM_TIME: Time = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** Something that is to happen once, later. Setting it again takes the place of what was set before. */
export class Alarm {
  private cancel?: () => void;
  private readonly time: Time;

  constructor(time: Time) {
    this.time = time;
  }

  set(ms: number, run: () => void): void {
    this.clear();
    this.cancel = this.time.after(ms, run);
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}

/** How long a long job may keep the thread before it lets a frame through. */
export const SLICE_MS = 8;

/** Repeats `step` until it returns nothing, a slice at a time. */
export async function inSlices(time: Time, step: () => unknown): Promise<void> {
  for (let end = time.now() + SLICE_MS; step();) {
    if (time.now() < end) continue;
    await new Promise<void>((resume) => time.after(0, resume));
    end = time.now() + SLICE_MS;
  }
}
