import { type Box, grow } from './geometry.ts';
import { type Mark, mix } from './pen.ts';

const PATCH = 32;
/** A plain rectangle is much the cheapest clip, so up to this many are painted one by one. */
const FEW = 8;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Paints only what changed. The canvas is cut into patches; each gets a hash of the marks that touch it,
 * and a patch whose hash is the last frame's is left alone.
 */
export class Painter {
  private columns = 0;
  private rows = 0;
  private painted = new Int32Array(0);
  private size = '';

  /** The next frame is painted whole. */
  forget(): void {
    this.size = '';
  }

  paint(brush: CanvasRenderingContext2D, marks: readonly Mark[]): void {
    const { width, height } = brush.canvas;
    if (this.size !== `${width} ${height}`) {
      this.size = `${width} ${height}`;
      this.columns = Math.ceil(width / PATCH);
      this.rows = Math.ceil(height / PATCH);
      this.painted = new Int32Array(this.columns * this.rows).fill(-1);
    }
    const before = this.painted;
    const hashes = (this.painted = new Int32Array(before.length));
    for (const mark of marks) {
      this.somePatch(mark, (patch) => {
        hashes[patch] = mix(hashes[patch], mark.hash);
        return false;
      });
    }
    const changed = (patch: number) => hashes[patch] !== before[patch];
    const damage = this.rectangles(changed);
    if (damage.length === 0) return;
    const due = marks.filter((mark) => this.somePatch(mark, changed));
    if (damage.length > FEW) return this.repaint(brush, damage, due);
    for (const box of damage)
      this.repaint(
        brush,
        [box],
        due.filter((mark) => overlap(grow(mark, 1), box)),
      );
  }

  private repaint(brush: CanvasRenderingContext2D, boxes: readonly Box[], marks: readonly Mark[]): void {
    brush.save();
    brush.beginPath();
    for (const { x, y, width, height } of boxes) brush.rect(x, y, width, height);
    brush.clip();
    brush.clearRect(0, 0, brush.canvas.width, brush.canvas.height);
    for (const mark of marks) {
      brush.globalAlpha = mark.alpha;
      if (mark.clip) {
        brush.save();
        brush.beginPath();
        brush.rect(mark.clip.x, mark.clip.y, mark.clip.width, mark.clip.height);
        brush.clip();
      }
      mark.paint(brush);
      if (mark.clip) brush.restore();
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

  private somePatch({ x, y, width, height }: Mark, test: (patch: number) => boolean): boolean {
    const left = Math.max(0, Math.floor((x - 1) / PATCH));
    const right = Math.min(this.columns - 1, Math.floor((x + width + 1) / PATCH));
    const bottom = Math.min(this.rows - 1, Math.floor((y + height + 1) / PATCH));
    for (let row = Math.max(0, Math.floor((y - 1) / PATCH)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (test(row * this.columns + column)) return true;
    }
    return false;
  }
}
