import { type Box, grow } from './geometry.ts';
import { type Stamp, mix } from './pen.ts';

const PATCH = 32;
/** A plain rectangle is much the cheapest clip, so up to this many are painted one by one. */
const FEW = 8;

const SIDES = ['x', 'y', 'width', 'height'] as const;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Paints only what changed. The board is cut into patches; each gets a hash of the stamps that touch it,
 * and a patch whose hash is the last frame's is left alone.
 */
export class Painter {
  private columns = 0;
  private rows = 0;
  private painted = new Int32Array(0);
  private view?: Box;

  /** The next frame is painted whole. */
  forget(): void {
    this.view = undefined;
  }

  /** Paints the part of the picture that lies in `view`, with its corner at the brush's origin. */
  paint(brush: CanvasRenderingContext2D, stamps: readonly Stamp[], view: Box): void {
    if (!this.view || SIDES.some((side) => view[side] !== this.view?.[side])) {
      this.view = view;
      this.columns = Math.ceil(view.width / PATCH);
      this.rows = Math.ceil(view.height / PATCH);
      this.painted = new Int32Array(this.columns * this.rows).fill(-1);
    }
    const before = this.painted;
    const hashes = (this.painted = new Int32Array(before.length));
    for (const stamp of stamps) {
      this.somePatch(view, stamp, (patch) => {
        hashes[patch] = mix(hashes[patch], stamp.hash);
        return false;
      });
    }
    const changed = (patch: number) => hashes[patch] !== before[patch];
    const damage = this.rectangles(changed).map((box) => ({
      x: view.x + box.x,
      y: view.y + box.y,
      width: Math.min(box.width, view.width - box.x),
      height: Math.min(box.height, view.height - box.y),
    }));
    if (damage.length === 0) return;
    brush.translate(-view.x, -view.y);
    const due = stamps.filter((stamp) => this.somePatch(view, stamp, changed));
    if (damage.length > FEW) return this.repaint(brush, damage, due);
    for (const box of damage)
      this.repaint(
        brush,
        [box],
        due.filter((stamp) => overlap(grow(stamp, 1), box)),
      );
  }

  private repaint(brush: CanvasRenderingContext2D, boxes: readonly Box[], stamps: readonly Stamp[]): void {
    brush.save();
    brush.beginPath();
    for (const { x, y, width, height } of boxes) brush.rect(x, y, width, height);
    brush.clip();
    for (const { x, y, width, height } of boxes) brush.clearRect(x, y, width, height);
    for (const stamp of stamps) {
      brush.globalAlpha = stamp.alpha;
      if (stamp.clip) {
        brush.save();
        brush.beginPath();
        brush.rect(stamp.clip.x, stamp.clip.y, stamp.clip.width, stamp.clip.height);
        brush.clip();
      }
      stamp.paint(brush);
      if (stamp.clip) brush.restore();
    }
    brush.restore();
  }

  /** The changed patches: runs along a row, joined to an equal run just above. */
  private rectangles(changed: (patch: number) => boolean): Box[] {
    const boxes: { x: number; y: number; width: number; height: number }[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const first = column;
        while (column < this.columns && changed(row * this.columns + column)) column++;
        if (column === first) continue;
        const [x, y, width] = [first * PATCH, row * PATCH, (column - first) * PATCH];
        const above = boxes.findLast((box) => box.x === x && box.width === width && box.y + box.height === y);
        if (above) above.height += PATCH;
        else boxes.push({ x, y, width, height: PATCH });
      }
    }
    return boxes;
  }

  private somePatch(view: Box, stamp: Stamp, test: (patch: number) => boolean): boolean {
    const { width, height } = stamp;
    const x = stamp.x - view.x;
    const y = stamp.y - view.y;
    const left = Math.max(0, Math.floor((x - 1) / PATCH));
    const right = Math.min(this.columns - 1, Math.floor((x + width + 1) / PATCH));
    const bottom = Math.min(this.rows - 1, Math.floor((y + height + 1) / PATCH));
    for (let row = Math.max(0, Math.floor((y - 1) / PATCH)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (test(row * this.columns + column)) return true;
    }
    return false;
  }
}
