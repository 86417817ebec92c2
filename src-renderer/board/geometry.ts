import { columnOf, rowOf, type Size } from '../../src-core/grid.ts';

// Everything on the canvas is measured in device pixels, so whole numbers are sharp at any display scale.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Disc extends Point {
  readonly radius: number;
}

export interface Area {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

export const grow = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return grow({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }, margin);
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const contains = (box: Box, { x, y }: Point) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

interface Fit {
  /** A cell's height over its width. */
  readonly aspect?: number;
  /** Room to leave on each side, in cells. */
  readonly margin?: number | Partial<Record<'left' | 'right' | 'top' | 'bottom', number>>;
  /** The widest that a cell may be, as a share of the area's shorter side. */
  readonly largest?: number;
  /** And in CSS pixels. */
  readonly largestPixels?: number;
}

/** Equal cells of whole pixels, as large as the area allows, in its middle. */
export class CellGrid implements Size, Box {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;

  constructor(
    area: Area,
    { columns, rows }: Size,
    { aspect = 1, margin = 0.5, largest = 1 / 7, largestPixels = 104 }: Fit = {},
  ) {
    const sides =
      typeof margin === 'number' ? { left: margin, right: margin, top: margin, bottom: margin } : margin;
    const { left = 0.5, right = 0.5, top = 0.5, bottom = 0.5 } = sides;
    const widest = Math.min(Math.min(area.width, area.height) * largest, largestPixels * area.ratio);
    const fitted = Math.min(
      widest,
      area.width / (columns + left + right),
      area.height / (rows + top + bottom) / aspect,
    );
    this.columns = columns;
    this.rows = rows;
    this.cellWidth = Math.max(2, Math.floor(fitted));
    this.cellHeight = Math.floor(this.cellWidth * aspect);
    this.width = this.cellWidth * columns;
    this.height = this.cellHeight * rows;
    this.x = Math.round((area.width - this.width + (left - right) * this.cellWidth) / 2);
    this.y = Math.round((area.height - this.height + (top - bottom) * this.cellHeight) / 2);
  }

  /** The centre of a place. Rows and columns count from 0, and may be fractions or lie off the board. */
  at(row: number, column: number): Point {
    return { x: this.x + (column + 0.5) * this.cellWidth, y: this.y + (row + 0.5) * this.cellHeight };
  }

  centre(cell: number): Point {
    return this.at(rowOf(this, cell), columnOf(this, cell));
  }

  /** A box of one cell's size around a point. */
  around({ x, y }: Point): Box {
    return {
      x: x - this.cellWidth / 2,
      y: y - this.cellHeight / 2,
      width: this.cellWidth,
      height: this.cellHeight,
    };
  }

  cellAt(point: Point): number | undefined {
    if (!contains(this, point)) return undefined;
    return (
      Math.floor((point.y - this.y) / this.cellHeight) * this.columns +
      Math.floor((point.x - this.x) / this.cellWidth)
    );
  }
}
