import { look } from '../theme.ts';
import type { Pen } from './pen.ts';

/** A movement that an event sets off. Until then, and whenever motion is reduced, it has long run its course. */
export class Animation {
  private startedAt = -Infinity;
  private readonly ms: number;

  constructor(ms: number) {
    this.ms = ms;
  }

  start(): void {
    if (!look.reducedMotion) this.startedAt = performance.now();
  }

  /** From 0 to 1, beginning `delay` after the start. Until it ends, another frame follows. */
  progress(pen: Pen, delay = 0): number {
    return pen.progress(this.startedAt + delay, this.ms);
  }
}
