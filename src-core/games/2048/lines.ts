import type { Grid } from '../../grid.ts';
import { rankOf, slide } from './slide.ts';

// The search sees a row or a column as one number, with four bits for each tile's rank and the first cell lowest:
//   2 . 8 2048  →  0xB301

const TOP_RANK = 15;

export const pack = (ranks: readonly number[]) => ranks.reduceRight((line, rank) => (line << 4) | rank, 0);

/** The ranks of a board's tiles. Any that four bits cannot hold are lowered, and equal tiles stay equal. */
export function ranksOf({ cells }: Grid): number[] {
  let ranks = cells.map(rankOf);
  for (let top = Math.max(...ranks); top >= TOP_RANK; top--) {
    // Closing the highest gap between ranks disturbs the small tiles, which do the merging, the least.
    let gap = top;
    while (gap > 1 && ranks.includes(gap)) gap--;
    ranks = ranks.map((rank) => (rank > gap ? rank - 1 : rank));
  }
  return ranks;
}

/** `bulk` and `disorder` weigh those powers of the tiles' ranks. */
const WEIGHTS = { bulk: 10, bulkPower: 3.5, disorder: 40, disorderPower: 4, tile: 300, pair: 1000 };

/** How much trouble a line is: many tiles, large ones that have yet to merge, and a small one between larger ones. */
function troubleOf(ranks: readonly number[]): number {
  const tiles = ranks.filter(Boolean);
  const bulk = tiles.reduce((sum, rank) => sum + rank ** WEIGHTS.bulkPower, 0);
  const pairs = tiles.filter((rank, index) => rank === tiles[index + 1]).length;
  let [rises, falls] = [0, 0];
  for (let index = 1; index < ranks.length; index++) {
    const step = ranks[index] ** WEIGHTS.disorderPower - ranks[index - 1] ** WEIGHTS.disorderPower;
    if (step > 0) rises += step;
    else falls -= step;
  }
  return (
    WEIGHTS.bulk * bulk +
    WEIGHTS.disorder * Math.min(rises, falls) +
    WEIGHTS.tile * tiles.length -
    WEIGHTS.pair * pairs
  );
}

/** What the search needs to know of each line of one length. Few lines ever occur, so each is worked out when it does. */
export class Lines {
  /** By line: the line after a slide to its start, after one to its end, and its trouble. */
  private readonly known: Int32Array;
  private readonly length: number;

  constructor(length: number) {
    this.length = length;
    this.known = new Int32Array(4 << (4 * length));
  }

  /** `way` is 0 for a slide to the line's start, and 1 for one to its end. The line must have been through `trouble`. */
  slid(line: number, way: number): number {
    return this.known[4 * line + way];
  }

  /** Always odd, so that 0 can stand for a line that is not known yet. */
  trouble(line: number): number {
    return this.known[4 * line + 2] || this.learn(line);
  }

  private learn(line: number): number {
    const ranks = Array.from({ length: this.length }, (_, index) => (line >> (4 * index)) & 15);
    const row = { columns: this.length, rows: 1, cells: ranks.map((rank) => rank && 2 ** rank) };
    const slid = (['left', 'right'] as const).map((to) =>
      pack(slide(row, to).cells.map((tile) => Math.min(TOP_RANK, rankOf(tile)))),
    );
    const trouble = troubleOf(ranks) | 1;
    this.known.set([...slid, trouble], 4 * line);
    return trouble;
  }
}
