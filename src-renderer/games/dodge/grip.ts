import { ARENA } from '../../../src-core/games/dodge/arena.ts';
import { clamp } from '../../../src-core/grid.ts';
import type { Point } from '../../board/geometry.ts';

/** The pointer's hold on the square. It passes on movement and never a place, so taking hold moves nothing. */
export class Grip {
  private last: Point;

  constructor(last: Point) {
    this.last = last;
  }

  /** The whole units moved since the last call. What rounding leaves out is kept for the next. */
  pull(to: Point, scale: number): [x: number, y: number] {
    const { last } = this;
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    const units = (pixels: number) => clamp(Math.round(pixels / scale), -ARENA.width, ARENA.width) + 0;
    const [x, y] = [units(to.x - last.x), units(to.y - last.y)];
    this.last = { x: last.x + x * scale, y: last.y + y * scale };
    return [x, y];
  }
}
