import { COLUMNS, type FullRow } from '../../../src-core/games/blocks/field.ts';
import { cellsOf, type Piece } from '../../../src-core/games/blocks/pieces.ts';
import { gradientDown } from '../../board/art.ts';
import { Effects } from '../../board/effects.ts';
import type { CellGrid } from '../../board/geometry.ts';
import { easeOut, fraction } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { look, RAINBOW } from '../../theme.ts';
import { type Block, blockSprite, COLOURS, drawPiece, glareSprite } from './block-art.ts';
import { centreOf } from './layout.ts';

export const CLEAR_MS = 200;
const MS = { trail: 190, lock: 170, wall: 140 };

/** The light and sparks of the field. They are drawn under the falling piece, and so never hide it. */
export class Flourishes {
  private readonly effects = new Effects();
  private readonly grid: CellGrid;

  constructor(grid: CellGrid) {
    this.grid = grid;
  }

  /** A streak down each column that the piece fell through, and dust where it struck. */
  hardDrop(piece: Piece, rows: number): void {
    if (look.reducedMotion || rows === 0) return;
    const { grid, effects } = this;
    const colour = COLOURS[piece.kind];
    const cells = cellsOf(piece);
    for (const column of new Set(cells.map(([x]) => x))) {
      const heights = cells.filter(([x]) => x === column).map(([, y]) => y);
      const top = grid.around(centreOf(grid, column, Math.max(...heights)));
      effects.add(MS.trail, (pen, t) => {
        const height = Math.round(Math.min(rows, 9) * grid.cellHeight * (1 - t * t));
        const box = { ...top, y: top.y - height, height };
        pen.shape(
          box,
          `trail ${colour}`,
          (brush) => {
            brush.fillStyle = gradientDown(brush, box, `${colour}00`, `${colour}80`);
            brush.fillRect(box.x, box.y, box.width, box.height);
          },
          1 - t,
        );
      });
      effects.burst(centreOf(grid, column, Math.min(...heights) - 0.5), grid.cellWidth * 0.8, [colour], 3);
    }
  }

  lock(piece: Piece): void {
    const { grid } = this;
    this.effects.add(MS.lock, (pen, t) =>
      drawPiece(pen, grid, piece, glareSprite(grid.cellWidth), { alpha: 0.7 * (1 - t) }),
    );
  }

  /** The side of the piece that met a wall or the stack lights up. */
  bump(piece: Piece, direction: number): void {
    const { grid } = this;
    const cells = cellsOf(piece);
    const [right, up] = [direction, direction === 0 ? -1 : 0];
    const edges = cells.filter(([x, y]) => !cells.some((one) => one[0] === x + right && one[1] === y + up));
    const pose = direction === 0 ? { stretch: 0.14 } : { scale: 0.14, stretch: 1 / 0.14 };
    this.effects.add(MS.wall, (pen, t) => {
      for (const [x, y] of edges) {
        const at = centreOf(grid, x + right * 0.56, y + up * 0.56);
        pen.sprite(glareSprite(grid.cellWidth), at, { ...pose, alpha: 0.8 * (1 - t) });
      }
    });
  }

  spin({ x, y }: Piece): void {
    this.effects.ring(centreOf(this.grid, x + 1, y + 1), this.grid.cellWidth * 2.4, COLOURS.T);
  }

  /** Each row flashes and shrinks away, from the middle outwards. */
  clear(full: readonly FullRow[]): void {
    const { grid, effects } = this;
    const size = grid.cellWidth;
    for (const { y, cells } of look.reducedMotion ? [] : full) {
      const kinds = cells.split('') as Block[];
      effects.add(CLEAR_MS, (pen, t) =>
        kinds.forEach((kind, x) => {
          const gone = fraction(t, 0.08 * Math.abs(x - (COLUMNS - 1) / 2), 0.6);
          const [at, scale] = [centreOf(grid, x, y), 1 - gone * gone];
          pen.sprite(blockSprite(kind, size), at, { scale });
          pen.sprite(glareSprite(size), at, { scale, alpha: 0.5 + 0.45 * easeOut(t) });
        }),
      );
      for (const x of [1, 4, 8]) {
        const colours = [COLOURS[kinds[x]], '#ffffff'];
        effects.burst(centreOf(grid, x, y), size * (1.2 + 0.25 * full.length), colours, 4, 60);
      }
    }
  }

  fireworks(): void {
    const { grid, effects } = this;
    [2, 7, 4, 8, 1].forEach((x, index) => {
      const [at, delay] = [centreOf(grid, x, 5 + 2.5 * index), 110 * index];
      effects.burst(at, grid.cellWidth * 3, RAINBOW, 12, delay);
      effects.ring(at, grid.cellWidth * 2, RAINBOW[index], delay);
    });
  }

  draw(pen: Pen): void {
    this.effects.draw(pen);
  }
}
