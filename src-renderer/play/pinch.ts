import { distance, type Point } from '../board/geometry.ts';

/** Follows the fingers on a board. From a second finger until the last one lifts, they move the view and play nothing. */
export class Pinch {
  active = false;
  private readonly fingers = new Map<number, Point>();

  /** With no point, the finger has lifted. Returns how two fingers have just moved. */
  follow(finger: number, point: Point | undefined): { by: number; about: Point; moved: Point } | undefined {
    if (this.fingers.size === 0) this.active = false;
    const before = this.span();
    if (point) this.fingers.set(finger, point);
    else this.fingers.delete(finger);
    const now = this.span();
    this.active ||= now !== undefined;
    if (!before || !now) return undefined;
    return {
      by: now.length / before.length,
      about: now,
      moved: { x: now.x - before.x, y: now.y - before.y },
    };
  }

  private span() {
    if (this.fingers.size !== 2) return undefined;
    const [a, b] = this.fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.max(1, distance(a, b)) };
  }
}
