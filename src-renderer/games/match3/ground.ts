import { type Board, cellsWhere, isFoot } from '../../../src-core/games/match3/tiles.ts';
import { fillRounded, strokeThrough } from '../../board/art.ts';
import { boxAround, type CellGrid, grow, middleOf, type Point } from '../../board/geometry.ts';
import { lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import { cellSprite } from './tile-art.ts';

/** How far the ground reaches beyond its cells, as a share of one. */
export const RIM = 0.13;

/** Deep in both themes, so that the white gem and the ice stand out on it. */
const COLOURS = {
  dark: { edge: '#6f8fd0', ground: '#0c1d45', square: '#182f63' },
  light: { edge: '#ffffff', ground: '#46629c', square: '#5874ae' },
};

/** The four cells around a corner, as `[row, column]` from the one below it on the right. */
const AROUND = [
  [-1, -1],
  [-1, 0],
  [0, -1],
  [0, 0],
];

function paintCorner(brush: Brush, size: number, present: readonly boolean[], parity: number): void {
  const { edge, ground, square } = COLOURS[look.palette.name === 'dark' ? 'dark' : 'light'];
  // Whole pixels, since a soft edge that is painted twice looks thicker.
  const rim = Math.round(size * RIM);
  const middle = Math.floor(size / 2);
  const cells = AROUND.filter((_, index) => present[index]).map(([row, column]) => ({
    box: { x: middle + column * size, y: middle + row * size, width: size, height: size },
    checked: (row + column + parity) % 2 === 0,
  }));
  // Cells that share a side are laid as one, or their round corners would notch the edge.
  const slabs = cells.flatMap(({ box }) =>
    cells
      .filter((other) => other.box.x === box.x || other.box.y === box.y)
      .map((other) => boxAround([middleOf(box), middleOf(other.box)], size / 2)),
  );
  for (const slab of slabs) fillRounded(brush, grow(slab, rim), size * 0.26, edge);
  for (const slab of slabs)
    fillRounded(brush, grow(slab, rim - Math.ceil(size * 0.035)), size * 0.22, ground);
  for (const { box, checked } of cells)
    if (checked) fillRounded(brush, grow(box, -size * 0.02), size * 0.15, square);
}

const exitSprite = (size: number) =>
  cellSprite('exit', size, 0.5, (brush) => {
    const chevron = [-0.24, 0, 0.24].map((x) => ({ x, y: x ? -0.08 : 0.12 }));
    strokeThrough(brush, chevron, look.palette.ink, 0.26);
    strokeThrough(brush, chevron, HUES.yellow, 0.13);
  });

/** What the tiles stand on, in any shape. It is laid corner by corner, so a few small sprites make any board. */
export class Ground {
  private readonly corners: { row: number; column: number; present: boolean[]; key: string }[] = [];
  private readonly exits: readonly number[];
  private readonly board: Board;

  constructor(board: Board, hasFruit: boolean) {
    this.board = board;
    for (let row = 0; row <= board.rows; row++) {
      for (let column = 0; column <= board.columns; column++) {
        const present = AROUND.map(([down, across]) => this.has(row + down, column + across));
        const key = `match3 ground ${present.map(Number).join('')} ${(row + column) % 2}`;
        if (present.includes(true)) this.corners.push({ row, column, present, key });
      }
    }
    this.exits = hasFruit ? cellsWhere(board.tiles, (_, cell) => isFoot(board, cell)) : [];
  }

  has(row: number, column: number): boolean {
    const { rows, columns, tiles } = this.board;
    const inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return inside && tiles[row * columns + column].thing !== 'hole';
  }

  /** The row in which new gems come into a column. */
  topOf(column: number): number {
    const rows = Array.from({ length: this.board.rows }, (_, row) => this.has(row, column));
    return Math.max(0, rows.indexOf(true));
  }

  /** How much of a falling tile shows: it fades as it crosses a hole. The board's top edge cuts it off instead. */
  coverAt(grid: CellGrid, { x, y }: Point): number {
    const column = Math.floor((x - grid.x) / grid.cellWidth);
    const down = Math.max(0, (y - grid.y) / grid.cellHeight - 0.5);
    const row = Math.floor(down);
    return lerp(Number(this.has(row, column)), Number(this.has(row + 1, column)), down - row) ** 2;
  }

  draw(pen: Pen, grid: CellGrid): void {
    const size = grid.cellWidth;
    const nudge = (size % 2) / 2;
    for (const { row, column, present, key } of this.corners) {
      const piece = sprite(key, size, size, (brush) => paintCorner(brush, size, present, (row + column) % 2));
      pen.sprite(piece, { x: grid.x + column * size + nudge, y: grid.y + row * size + nudge });
    }
    for (const { x, y } of this.exits.map((cell) => grid.centre(cell)))
      pen.sprite(exitSprite(size), { x, y: y + size * 0.63 });
  }
}
