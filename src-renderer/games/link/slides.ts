import { columnOf, type Grid, rowOf } from '../../../src-core/grid.ts';
import { easeOut, fraction, lerp } from '../../board/motion.ts';
import { look } from '../../theme.ts';

export interface Place {
  readonly row: number;
  readonly column: number;
}

const SLIDE_MS = 190;

/** Where tiles are drawn while they catch up with where the rules have put them. */
export class Slides {
  private cells = new Map<number, number>();
  private readonly moving = new Map<number, { from: Place; start: number }>();
  /** The time of the last frame: a click means what that frame showed. */
  private drawnAt = 0;
  private board: Grid;

  constructor(board: Grid) {
    this.board = board;
    this.jumpTo(board);
  }

  get anyMoving(): boolean {
    return this.moving.size > 0;
  }

  jumpTo(board: Grid): void {
    this.board = board;
    this.cells = new Map(board.cells.map((tile, cell) => [tile, cell]));
    this.moving.clear();
  }

  /** Every tile that has changed cells sets off from where it is drawn now. */
  slideTo(board: Grid): void {
    const start = performance.now();
    const moves = board.cells.flatMap((tile, cell) =>
      tile > 0 &&
      this.cells.has(tile) &&
      !look.reducedMotion &&
      (this.moving.has(tile) || this.cells.get(tile) !== cell)
        ? [{ tile, from: this.placeOf(tile) }]
        : [],
    );
    this.jumpTo(board);
    for (const { tile, from } of moves) this.moving.set(tile, { from, start });
  }

  beginFrame(now: number): void {
    this.drawnAt = now;
    for (const [tile, { start }] of this.moving) if (now >= start + SLIDE_MS) this.moving.delete(tile);
  }

  placeOf(tile: number): Place {
    const cell = this.cells.get(tile) ?? 0;
    const [row, column] = [rowOf(this.board, cell), columnOf(this.board, cell)];
    const move = this.moving.get(tile);
    if (!move) return { row, column };
    const t = easeOut(fraction(this.drawnAt, move.start, SLIDE_MS));
    return { row: lerp(move.from.row, row, t), column: lerp(move.from.column, column, t) };
  }

  /** The sliding tile that `covers` says is under the pointer. Later tiles are drawn over earlier ones. */
  findMoving(covers: (place: Place) => boolean): number | undefined {
    return [...this.moving.keys()].findLast((tile) => covers(this.placeOf(tile)));
  }
}
