import type { Way } from '../../compass.ts';
import { clamp, type Grid, rowsOf } from '../../grid.ts';
import { Lines, pack, ranksOf } from './lines.ts';
import { FOUR_IN } from './rules.ts';
import { canSlide } from './slide.ts';

// Expectimax: the player takes the slide with the least trouble ahead, and new tiles are averaged by their odds.
// It is given the board alone, so it cannot see the tile that will come.
//
// It looks ahead until new tiles worth `reach` 2s have come. A 4 counts as two, so unlikely branches end sooner,
// and a board has the same reach left whichever way it came about, so its value can be remembered.

/** The most slides that one search may try. */
const BUDGET = 320_000;
const LONGEST_REACH = 12;

/** A board is five rows and then five columns; a smaller one leaves some empty. Its trouble is the same with the two exchanged. */
const HALF = 5;
const BOARD = 2 * HALF;
/** Where each direction's lines begin in a board, and which way they slide. */
const MOVES: readonly (readonly [Way, half: number, way: number])[] = [
  ['left', 0, 0],
  ['right', 0, 1],
  ['up', HALF, 0],
  ['down', HALF, 1],
];
const FOUR = 1 / FOUR_IN;
/** What a lost game adds to the present trouble, and what each 2 that it comes sooner by adds to that. */
const LOSS = { trouble: 2_000_000, sooner: 300 };
const MEMORY_BITS = 16;

/** The column that lies `shift` bits into five rows. */
const columnOf = (a: number, b: number, c: number, d: number, e: number, shift: number) =>
  ((a >> shift) & 15) |
  (((b >> shift) & 15) << 4) |
  (((c >> shift) & 15) << 8) |
  (((d >> shift) & 15) << 12) |
  (((e >> shift) & 15) << 16);

function hashOf(boards: Int32Array, at: number, factor: number): number {
  let hash = 0;
  for (let line = at; line < at + HALF; line++) {
    hash = Math.imul(hash ^ boards[line], factor);
    hash ^= hash >>> 15;
  }
  return hash;
}

class Search {
  private readonly lines: Lines;
  /** The boards on the way from the present one to the one being looked at. */
  private readonly boards = new Int32Array(BOARD * (LONGEST_REACH + 2));
  private readonly checks = new Int32Array(1 << MEMORY_BITS);
  private readonly values = new Float32Array(1 << MEMORY_BITS);
  private left = 0;
  private loss = 0;
  private readonly side: number;

  constructor(side: number) {
    this.side = side;
    this.lines = new Lines(side);
  }

  /** Looks further and further ahead, for as long as the budget is likely to last. */
  choose(board: Grid, moves: typeof MOVES, budget: number): Way {
    const rows = rowsOf({ ...board, cells: ranksOf(board) }).map(pack);
    const [a, b, c, d = 0, e = 0] = rows;
    this.loss = this.place(0, a, b, c, d, e) + LOSS.trouble;
    this.left = budget;
    this.checks.fill(0);
    let [best] = moves[0];
    for (let reach = 0, before = Infinity; reach <= LONGEST_REACH; reach++) {
      const had = this.left;
      const troubles = moves.map(([, half, way]) => this.afterSlide(half, way, BOARD, reach));
      if (this.left < 0) break;
      [best] = moves[troubles.indexOf(Math.min(...troubles))];
      const cost = had - this.left;
      if (cost * Math.min(4, cost / before) > this.left) break;
      before = cost;
    }
    return best;
  }

  /** Sets out a board by its rows, and returns its trouble. */
  private place(at: number, a: number, b: number, c: number, d: number, e: number): number {
    const { boards, lines, side } = this;
    boards[at] = a;
    boards[at + 1] = b;
    boards[at + 2] = c;
    boards[at + 3] = d;
    boards[at + 4] = e;
    let trouble = 0;
    for (let line = 0; line < side; line++) {
      const column = columnOf(a, b, c, d, e, 4 * line);
      boards[at + HALF + line] = column;
      trouble += lines.trouble(column) + lines.trouble(boards[at + line]);
    }
    return trouble;
  }

  /** The trouble ahead if the lines at `from` slide, making the board at `to`. Infinite if nothing would move. */
  private afterSlide(from: number, way: number, to: number, reach: number): number {
    const { boards, lines } = this;
    const a = lines.slid(boards[from], way);
    const b = lines.slid(boards[from + 1], way);
    const c = lines.slid(boards[from + 2], way);
    const d = lines.slid(boards[from + 3], way);
    const e = lines.slid(boards[from + 4], way);
    const still =
      a === boards[from] &&
      b === boards[from + 1] &&
      c === boards[from + 2] &&
      d === boards[from + 3] &&
      e === boards[from + 4];
    if (still) return Infinity;
    this.left--;
    const trouble = this.place(to, a, b, c, d, e);
    return reach <= 0 || this.left < 0 ? trouble : this.beforeNewTile(to, reach);
  }

  private beforeNewTile(at: number, reach: number): number {
    const { boards, side } = this;
    // Sums, so that a board and its transpose are remembered as one.
    const slot =
      (hashOf(boards, at, 0x9e3779b1) + hashOf(boards, at + HALF, 0x9e3779b1)) >>> (32 - MEMORY_BITS);
    const check = (hashOf(boards, at, 0x7feb352d) + hashOf(boards, at + HALF, 0x7feb352d) + 2 * reach) | 1;
    if (this.checks[slot] === check) return this.values[slot];
    let [sum, empty] = [0, 0];
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        if ((boards[at + row] >> (4 * column)) & 15) continue;
        sum += (1 - FOUR) * this.afterNewTile(at, row, column, 1, reach);
        sum += FOUR * this.afterNewTile(at, row, column, 2, reach);
        empty++;
      }
    }
    this.checks[slot] = check;
    this.values[slot] = sum / empty;
    return this.values[slot];
  }

  private afterNewTile(at: number, row: number, column: number, rank: number, reach: number): number {
    const { boards, lines } = this;
    lines.trouble((boards[at + row] ^= rank << (4 * column)));
    lines.trouble((boards[at + HALF + column] ^= rank << (4 * row)));
    let least = Infinity;
    for (let move = 0; move < 4; move++)
      least = Math.min(least, this.afterSlide(at + HALF * (move >> 1), move & 1, at + BOARD, reach - rank));
    boards[at + row] ^= rank << (4 * column);
    boards[at + HALF + column] ^= rank << (4 * row);
    // A loss that comes sooner is worse, or among lost positions any move would do.
    return least === Infinity ? this.loss + reach * LOSS.sooner : least;
  }
}

/** Games are lost when the board is crowded with different tiles, so that is where the budget goes. */
function budgetFor({ cells }: Grid): number {
  const kinds = new Set(cells.filter(Boolean)).size;
  return BUDGET >> clamp(Math.ceil(cells.length * 0.6) - kinds, 0, 3);
}

const searches: Partial<Record<number, Search>> = {};

/** The best slide on a square board of side 3 to 5, or undefined if none moves a tile. It depends on its arguments alone. */
export function bestSlide(board: Grid, budget = budgetFor(board)): Way | undefined {
  const moves = MOVES.filter(([direction]) => canSlide(board, direction));
  if (moves.length <= 1) return moves.at(0)?.[0];
  return (searches[board.columns] ??= new Search(board.columns)).choose(board, moves, budget);
}
