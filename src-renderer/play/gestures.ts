import type { Way } from '../../src-core/compass.ts';
import { distance, type Point } from '../board/geometry.ts';
import type { Pointer } from './scene.ts';

/** A swipe is told for each `stride` that the finger travels; `count` says which of the stroke's swipes it is, from 1. */
export type Gesture =
  | { readonly type: 'tap'; readonly at: Point }
  | { readonly type: 'swipe'; readonly to: Way; readonly count: number }
  | { readonly type: 'lift'; readonly to: Way; readonly flicked: boolean };

/** A stroke is a flick if it covers this many strides within this time of its end. */
const FLICK = { strides: 2.5, ms: 160 };

/** Reads taps and swipes from a finger, or from a mouse that is dragged. */
export class Gestures {
  private stroke?: { anchor: Point; trail: { at: Point; time: number }[]; count: number; last?: Way };

  /** The gestures that a pointer event completes. `stride` is in the pointer's pixels. */
  follow(pointer: Pointer | undefined, stride: number): Gesture[] {
    if (pointer?.pressed) this.stroke = { anchor: pointer, trail: [], count: 0 };
    const { stroke } = this;
    if (!pointer?.held) this.stroke = undefined;
    if (!pointer || !stroke) return [];
    stroke.trail = [
      ...stroke.trail.filter(({ time }) => time > pointer.time - FLICK.ms),
      { at: pointer, time: pointer.time },
    ];

    const gestures: Gesture[] = [];
    for (;;) {
      const { anchor } = stroke;
      const [dx, dy] = [pointer.x - anchor.x, pointer.y - anchor.y];
      const across = Math.abs(dx) > Math.abs(dy);
      if (Math.abs(across ? dx : dy) < stride) break;
      // The anchor follows the finger sideways, so that a drift never adds up to a swipe the other way.
      stroke.anchor = across
        ? { x: anchor.x + Math.sign(dx) * stride, y: pointer.y }
        : { x: pointer.x, y: anchor.y + Math.sign(dy) * stride };
      stroke.last = across ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
      gestures.push({ type: 'swipe', to: stroke.last, count: ++stroke.count });
    }
    if (pointer.held) return gestures;
    if (!stroke.last) return [{ type: 'tap', at: pointer }];
    const flicked = distance(stroke.trail[0].at, pointer) >= FLICK.strides * stride;
    return [...gestures, { type: 'lift', to: stroke.last, flicked }];
  }
}
