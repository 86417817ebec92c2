import { areNeighbours, rowsOf } from '../../../grid.ts';
import type { Random } from '../../../random.ts';
import { kindsOf, type Pair, twinsOf } from '../board.ts';
import { Field } from '../field.ts';
import { listMoves } from '../moves.ts';
import { followPlan } from '../plan.ts';
import { judged } from '../rules.ts';
import { solve } from '../solver/solve.ts';
import type { State as Play } from '../state.ts';
import { FIRST_ITEM_KIND } from './items.ts';
import type { Added } from './state.ts';

// What items do to a board. None makes one that could be cleared into one that cannot.

export const pairsOf = (play: Play): Pair[] =>
  listMoves(kindsOf(play)).map(([a, b]) => [play.board.cells[a], play.board.cells[b]]);

/** A pair that keeps the board winnable, if it is. */
export function safePair(play: Play): Pair {
  const pairs = pairsOf(play);
  // The last two of a kind have to go together, and their going blocks nothing.
  const lastTwo = new Set(twinsOf(play).flatMap((twins) => (twins.length === 2 ? twins : [])));
  const known = pairs.find(([tile]) => lastTwo.has(tile)) ?? followPlan(play, 'none', play.solution)?.[0];
  if (known) return known;
  const outlook = solve(play, 'none');
  return outlook.verdict === 'winnable' ? outlook.solution[0] : pairs[0];
}

export const mirrored = (play: Play): Play => ({
  ...play,
  board: { ...play.board, cells: rowsOf(play.board).flatMap((row) => row.toReversed()) },
});

/**
 * Undefined unless each new pair lies on empty cells and is joined by a path as it drops. Taking them off again in the
 * opposite order then gives back the board as it was.
 */
export function withAdded(play: Play, added: Added): Play | undefined {
  const [cells, kinds, solution] = [[...play.board.cells], [...play.kinds], [...play.solution]];
  const present = new Set(cells);
  const spare = cells.flatMap((_, index) => (present.has(index + 1) ? [] : index + 1));
  for (const [index, [a, b, kind]] of added.entries()) {
    if (a === b || cells[a] !== 0 || cells[b] !== 0) return undefined;
    const pair = [spare[2 * index], spare[2 * index + 1]] as const;
    [cells[a], cells[b]] = pair;
    for (const tile of pair) kinds[tile] = kind;
    if (!new Field({ ...play.board, cells }).links(...pair)) return undefined;
    solution.unshift(pair);
  }
  const after = judged({ ...play, board: { ...play.board, cells }, kinds, solution });
  return { ...after, chosen: play.chosen };
}

const OBSTACLES = { pairs: 3, tries: 40 };

export function obstaclesFor(play: Play, random: Random): Added {
  const { board } = play;
  const empty = random.shuffle(board.cells.flatMap((tile, cell) => (tile === 0 ? cell : [])));
  const kinds = play.kinds.filter((kind) => kind > 0 && kind < FIRST_ITEM_KIND);
  const added: Added = [];
  for (
    let tries = 0;
    tries < OBSTACLES.tries && empty.length > 1 && added.length < OBSTACLES.pairs;
    tries++
  ) {
    const pair: Added[number] = [random.pick(empty), random.pick(empty), random.pick(kinds)];
    if (!areNeighbours(board, pair[0], pair[1]) && withAdded(play, [...added, pair])) added.push(pair);
  }
  return added;
}
