import { type Grid, STONE } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { type Pair, type Tiles, tilesOf, twinsOf } from './board.ts';
import { clearBlanks, type Clearing } from './clearing.ts';
import { Field } from './field.ts';
import { coat, type Coats, type Obstacles, withStones } from './obstacles.ts';
import type { Shift } from './shifts.ts';

/** A board and the proof that it can be cleared. */
export interface Deal {
  readonly board: Grid;
  /** Tiles in the order of removal. */
  readonly solution: readonly Pair[];
}

interface Extras {
  readonly obstacles?: Obstacles;
  /** Whether the ice is what the player digs for. */
  readonly deepIce?: boolean;
  /** The turns of the first paths. */
  readonly opening?: readonly number[];
}

/** Few tries fail. After this many a deal takes two stones fewer, and a reshuffle moves to other cells. */
const TRIES = 12;

const stonesOf = (board: Grid) => board.cells.map((cell) => Math.min(cell, 0));

/** Deals `kinds` kinds, as evenly as they go, on the used cells of `plain`. The board holds kinds. */
export function deal(
  plain: Grid,
  kinds: number,
  shift: Shift,
  random: Random,
  extras: Extras = {},
): Deal & Partial<Coats> {
  const { obstacles, deepIce = false, opening } = extras;
  for (let tries = 0; ; tries++) {
    const stones = (obstacles?.stones ?? 0) - 2 * Math.floor(tries / TRIES);
    const shape = stones > 0 ? withStones(plain, stones, random) : plain;
    const clearing = clearBlanks(shape, shift, random, opening);
    if (!clearing) continue;
    const solution = clearing.order;
    const labels = random.shuffle(solution.map((_, index) => (index % kinds) + 1));
    const cells = stonesOf(shape);
    solution.forEach(([a, b], index) => (cells[a - 1] = cells[b - 1] = labels[index]));
    const board = { columns: shape.columns, rows: shape.rows, cells };
    return { board, solution, ...(obstacles && coat(shape, clearing, obstacles, deepIce, random)) };
  }
}

/**
 * Cells for the remaining tiles, and a way to clear them. They keep their cells if stones allow. If not, they take
 * those that the board as dealt has left when it has been cleared down to as many tiles; that board can be cleared.
 */
function findRoom(
  { board, kinds }: Tiles,
  shift: Shift,
  random: Random,
): { shape: Grid; clearing: Clearing } | undefined {
  const left = board.cells.filter((tile) => tile > 0).length;
  const dealt = { ...board, cells: kinds.slice(1) };
  for (let tries = 0; tries < 40 * TRIES; tries++) {
    let shape = board;
    if (tries >= TRIES) {
      const order = clearBlanks(dealt, shift, random)?.order;
      if (!order) continue;
      const field = new Field(tilesOf(dealt).board, shift);
      for (const pair of order.slice(0, order.length - left / 2)) field.remove(...pair);
      shape = field.toGrid();
    }
    const clearing = clearBlanks(shape, shift, random);
    if (clearing) return { shape, clearing };
  }
  return undefined;
}

/**
 * Rearranges the remaining tiles so that they can be cleared, and says what `ice` can stay. The board holds tiles.
 * Undefined only for a board from a file whose stones let no arrangement be cleared.
 */
export function reshuffle(
  tiles: Tiles & Partial<Coats>,
  shift: Shift,
  random: Random,
): (Deal & Pick<Coats, 'ice'>) | undefined {
  const { ice = [], fuses = [] } = tiles;
  const twins = twinsOf(tiles).flatMap((group) => random.shuffle(group));
  const pairs = random.shuffle(
    Array.from({ length: twins.length / 2 }, (_, index): Pair => [twins[2 * index], twins[2 * index + 1]]),
  );
  // The shortest fuses go first, and ice last, when the most has thawed.
  const urgency = (tile: number) =>
    fuses.find(([lit]) => lit === tile)?.[1] ?? (ice.includes(tile) ? 2e6 : 1e6);
  const turnOf = ([a, b]: Pair) =>
    (Math.min(urgency(a), urgency(b)) < 1e6 ? Math.min : Math.max)(urgency(a), urgency(b));
  const solution = ice.length + fuses.length > 0 ? pairs.toSorted((a, b) => turnOf(a) - turnOf(b)) : pairs;
  const room = findRoom(tiles, shift, random);
  if (!room) return undefined;
  const cells = room.shape.cells.map((cell): number => (cell === STONE ? STONE : 0));
  room.clearing.order.forEach(([a, b], index) => ([cells[a - 1], cells[b - 1]] = solution[index]));
  const thawsInTime = (tile: number) => room.clearing.touchedAt[cells.indexOf(tile) + 1] > 0;
  return { board: { ...tiles.board, cells }, solution, ice: ice.filter(thawsInTime) };
}
