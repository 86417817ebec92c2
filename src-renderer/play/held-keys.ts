import type { Time } from './time.ts';

/** A control that went down before the game could act, and how long ago. */
export interface Early {
  readonly name: string;
  readonly ms: number;
}

/** The controls that are down. The game hears of each press once, and then always of its release. */
export class HeldKeys {
  private readonly down = new Map<string, { readonly at: number; told: boolean }>();
  private readonly time: Time;
  private readonly tell: (name: string, down: boolean) => void;

  constructor(time: Time, tell: (name: string, down: boolean) => void) {
    this.time = time;
    this.tell = tell;
  }

  /** A press that cannot act `now` waits for `deliver` or `takeEarly`. A key's repeats are no new presses. */
  press(name: string, now: boolean): void {
    if (this.down.has(name)) return;
    this.down.set(name, { at: this.time.now(), told: now });
    if (now) this.tell(name, true);
  }

  release(name: string): void {
    const told = this.down.get(name)?.told;
    this.down.delete(name);
    if (told) this.tell(name, false);
  }

  /** The presses that are waiting, in their order. It is for the caller to tell the game of them. */
  takeEarly(): Early[] {
    const waiting = [...this.down].filter(([, { told }]) => !told);
    for (const [, press] of waiting) press.told = true;
    return waiting.map(([name, { at }]) => ({ name, ms: Math.floor(this.time.now() - at) }));
  }

  deliver(): void {
    for (const { name } of this.takeEarly()) this.tell(name, true);
  }

  /** Key-ups are lost while the page is not listening. */
  releaseAll(): void {
    for (const name of this.down.keys()) this.release(name);
  }
}
