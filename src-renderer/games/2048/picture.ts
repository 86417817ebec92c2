import type { Way } from '../../../src-core/compass.ts';
import type { Slid } from '../../../src-core/games/2048/state.ts';
import type { Grid } from '../../../src-core/grid.ts';
import { Animation } from '../../board/animation.ts';
import { drawWell } from '../../board/art.ts';
import { type CellGrid, grow, type Point } from '../../board/geometry.ts';
import { easeBack, easeOut, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { rimOf } from './layout.ts';
import { socketSprite, tileSprite } from './tile-art.ts';

export const SLIDE_MS = 95;
const MS = { pop: 150, bump: 160 };
/** How much a merged tile swells, and how far tiles that cannot slide lean, in cells. */
const [SWELL, LEAN] = [0.16, 0.035];
/** A slide starts this far along, so that the very first frame answers the key. */
const HEAD_START = 0.06;

export const VECTORS: Record<Way, Point> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export function drawTray(pen: Pen, grid: CellGrid): void {
  drawWell(pen, grow(grid, rimOf(grid)), grid.cellWidth * 0.2);
  for (let cell = 0; cell < grid.columns * grid.rows; cell++)
    pen.sprite(socketSprite(grid.cellWidth), grid.centre(cell));
}

/** The tiles. Only the latest move is animated, so the picture is never more than one slide behind the rules. */
export class Tiles {
  private move?: Slid;
  private blocked = VECTORS.up;
  private readonly sliding = new Animation(SLIDE_MS);
  private readonly popping = new Animation(MS.pop);
  private readonly bumping = new Animation(MS.bump);

  /** Without a move, as for a new deal or an undo, all the tiles settle into place. */
  follow(move?: Slid): void {
    this.move = move;
    this.sliding.start();
    this.popping.start();
  }

  bump(to: Way): void {
    this.blocked = VECTORS[to];
    this.bumping.start();
  }

  draw(pen: Pen, grid: CellGrid, board: Grid): void {
    const { move, blocked } = this;
    const side = grid.cellWidth;
    const lean = LEAN * side * Math.sin(Math.PI * this.bumping.progress(pen));
    const put = (tile: number, { x, y }: Point, scale = 1) =>
      pen.sprite(tileSprite(tile, side), { x: x + lean * blocked.x, y: y + lean * blocked.y }, { scale });

    const slid = move ? this.sliding.progress(pen) : 1;
    if (move && slid < 1) {
      const t = easeOut(lerp(HEAD_START, 1, slid));
      for (const { from, to, tile } of move.trips) {
        const [a, b] = [grid.centre(from), grid.centre(to)];
        put(tile, { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) });
      }
      return;
    }
    const popped = this.popping.progress(pen, move ? SLIDE_MS : 0);
    const scaleOf = (cell: number) => {
      if (popped === 1) return 1;
      if (!move) return lerp(0.85, 1, easeBack(popped));
      if (cell === move.added) return lerp(0.3, 1, easeBack(popped));
      return move.merged.includes(cell) ? 1 + SWELL * Math.sin(Math.PI * popped) : 1;
    };
    const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] !== 0);
    for (const cell of cells.toSorted((a, b) => scaleOf(a) - scaleOf(b)))
      put(board.cells[cell], grid.centre(cell), scaleOf(cell));
  }
}
