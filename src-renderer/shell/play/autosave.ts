import type { Playthrough } from '../../../src-core/play/playthrough.ts';
import { request } from '../../profile.ts';

/** How long a change may wait. With the write itself, both stay under the promised second. */
const WAIT_MS = { move: 200, time: 700 };

/** Sends the snapshot, and the inputs that the main process does not have yet. */
export class Autosave {
  private timer = 0;
  private due = Infinity;

  constructor(
    private readonly playthrough: Playthrough,
    private sent: number,
  ) {}

  after(change: keyof typeof WAIT_MS): void {
    const due = performance.now() + WAIT_MS[change];
    if (due >= this.due) return;
    this.due = due;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), WAIT_MS[change]);
  }

  flush(): void {
    if (this.due === Infinity) return;
    this.due = Infinity;
    clearTimeout(this.timer);
    const { inputs } = this.playthrough;
    void request('saveGame', this.playthrough.snapshot(), this.sent, inputs.slice(this.sent));
    this.sent = inputs.length;
  }
}
