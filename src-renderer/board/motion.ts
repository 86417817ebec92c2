import { clamp } from '../../src-core/grid.ts';

/** How far along something is that began at `start` and takes `ms`: from 0 to 1. */
export const fraction = (now: number, start: number, ms: number) =>
  ms > 0 ? clamp((now - start) / ms, 0, 1) : 1;

export const lerp = (from: number, to: number, t: number) => from + (to - from) * t;

export const easeOut = (t: number) => 1 - (1 - t) ** 3;
/** Overshoots a little, then settles. */
export const easeBack = (t: number) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
