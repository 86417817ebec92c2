import { clamp } from '../../src-core/grid.ts';
import type { Area, Box, Point } from '../board/geometry.ts';

/** Zooming ends where cells are this many CSS pixels wide. */
const ROOMY_CELL = 56;

/** A window onto a board. The scene is simply given a larger area, so it draws as sharply as ever. */
export class Zoom {
  factor = 1;
  /** The point of the enlarged area that lies in the window's top left corner. */
  scroll: Point = { x: 0, y: 0 };
  private visible: Area = { width: 800, height: 600, ratio: 1 };
  private most = 1;

  get canGrow(): boolean {
    return this.factor < this.most;
  }

  get area(): Area {
    const { width, height, ratio } = this.visible;
    return { width: Math.round(width * this.factor), height: Math.round(height * this.factor), ratio };
  }

  fit(visible: Area): void {
    this.visible = visible;
    this.pan(0, 0);
  }

  /** Tells how wide the cells are now. A board without cells does not zoom. */
  limit(cellWidth = Infinity): void {
    const most = (ROOMY_CELL * this.visible.ratio * this.factor) / cellWidth;
    // Cells are whole pixels, so the limit is worked out at the full view only, where it stays put.
    if (this.factor === 1) this.most = most < 1.15 ? 1 : most;
  }

  /** The point `about`, in the window, stays where it is. */
  scale(by: number, about: Point = { x: this.visible.width / 2, y: this.visible.height / 2 }): void {
    const before = this.factor;
    this.factor = clamp(before * by, 1, this.most);
    const grown = this.factor / before - 1;
    this.pan((this.scroll.x + about.x) * grown, (this.scroll.y + about.y) * grown);
  }

  pan(across: number, down: number): void {
    const { visible, area, scroll } = this;
    this.scroll = {
      x: clamp(Math.round(scroll.x + across), 0, area.width - visible.width),
      y: clamp(Math.round(scroll.y + down), 0, area.height - visible.height),
    };
  }

  /** Pans as little as brings a box into the window. */
  reveal({ x, y, width, height }: Box): void {
    const { visible, scroll } = this;
    const way = (from: number, size: number, room: number) =>
      Math.min(from, 0) || Math.max(from + size - room, 0);
    this.pan(way(x - scroll.x, width, visible.width), way(y - scroll.y, height, visible.height));
  }
}
