import { Random } from '../../../random.ts';
import { type Pair, type Tiles, twinsOf } from '../board.ts';
import type { Shift } from '../shifts.ts';
import { ShiftingSearch } from './shifting.ts';
import { StillSearch } from './still.ts';

export type Outlook =
  | { readonly verdict: 'winnable'; readonly solution: readonly Pair[] }
  | { readonly verdict: 'dead' | 'unknown' };

/** Nodes for 144 tiles in fours. A node of the still search does far more work than one of the other. */
const NODES = { still: 20_000, shifting: 1_000_000 };
/** The tiles and the pairs of twins that such a board has, which is what a node's cost goes by. */
const USUAL_WORK = 144 + 216;

/** Fewer nodes for larger boards, so that giving up takes about as long on any. */
export function defaultBudget(tiles: Tiles, shift: Shift, share = 1): number {
  const work = twinsOf(tiles).reduce((sum, { length }) => sum + (length * (length + 1)) / 2, 0);
  const nodes = NODES[shift === 'none' ? 'still' : 'shifting'] * Math.min(1, USUAL_WORK / work);
  return Math.ceil(Math.max(share * nodes, 2 * tiles.board.cells.length));
}

/** 1 1 2 1 1 2 4 1 1 2 …: many short tries, since an early wrong turn is costly, and a few ever longer ones, for proofs. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

/** Whether a board can be cleared. The same board and budget give the same answer on any machine. */
export function solve(tiles: Tiles, shift: Shift, budget = defaultBudget(tiles, shift)): Outlook {
  const random = Random.fromSeed(0);
  const search = shift === 'none' ? new StillSearch(tiles, random) : new ShiftingSearch(tiles, shift, random);
  const shortestTry = Math.ceil(tiles.board.cells.length * (shift === 'none' ? 0.5 : 1));
  for (let index = 1, left = budget; left > 0; index++) {
    const nodes = Math.min(left, shortestTry * luby(index));
    const won = search.attempt(nodes);
    if (won !== undefined) return won ? { verdict: 'winnable', solution: search.line } : { verdict: 'dead' };
    left -= nodes;
  }
  return { verdict: 'unknown' };
}
