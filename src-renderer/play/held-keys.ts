/** The controls that are down. The game hears of each press once, and then always of its release. */
export class HeldKeys {
  /** Whether the game has been told of each. */
  private readonly down = new Map<string, boolean>();

  constructor(private readonly tell: (name: string, down: boolean) => void) {}

  /** A press that cannot act `now` waits for `deliver`. A key's repeats are no new presses. */
  press(name: string, now: boolean): void {
    if (this.down.has(name)) return;
    this.down.set(name, now);
    if (now) this.tell(name, true);
  }

  release(name: string): void {
    const told = this.down.get(name);
    this.down.delete(name);
    if (told) this.tell(name, false);
  }

  deliver(): void {
    for (const [name, told] of this.down) {
      if (told) continue;
      this.down.set(name, true);
      this.tell(name, true);
    }
  }

  /** Key-ups are lost while the page is not listening. */
  releaseAll(): void {
    for (const name of this.down.keys()) this.release(name);
  }
}
