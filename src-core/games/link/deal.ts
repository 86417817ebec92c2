import { areNeighbours, filled, type Grid } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { type Pair, type Tiles, twinsOf } from './board.ts';
import { Field } from './field.ts';
import { spotAt } from './masks.ts';
import type { Shift } from './shifts.ts';

/** A board and the proof that it can be cleared. */
export interface Deal {
  readonly board: Grid;
  /** Tiles in the order of removal. */
  readonly solution: readonly Pair[];
}

const isHemmedIn = ({ tiles }: Field, spot: number) =>
  tiles[spot - 1] !== 0 &&
  tiles[spot + 1] !== 0 &&
  tiles[spot - spotAt(1, 0)] !== 0 &&
  tiles[spot + spotAt(1, 0)] !== 0;

/**
 * Indices in `pool` of two tiles that a path joins, and that did not start side by side if that can be helped.
 * Some pair always exists: the top tiles of two columns join over the margin, and tiles in one column join directly.
 */
function pickPair(field: Field, pool: readonly number[], random: Random): Pair {
  const count = pool.length;
  const [startA, startB] = [random.below(count), random.below(count)];
  let neighbours: Pair = [0, 1];
  for (let i = startA, tried = 0; tried < count; tried++, i = i + 1 < count ? i + 1 : 0) {
    const spot = field.spots[pool[i]];
    if (isHemmedIn(field, spot)) continue;
    for (let j = startB, seen = 0; seen < count; seen++, j = j + 1 < count ? j + 1 : 0) {
      if (j === i || !field.joins(spot, field.spots[pool[j]])) continue;
      if (!areNeighbours(field, pool[i] - 1, pool[j] - 1)) return [i, j];
      neighbours = [i, j];
    }
  }
  return neighbours;
}

/** Clears the used cells of `shape` as blank tiles, and returns the pairs of cells in the order that they went. */
function clearBlanks(shape: Grid, shift: Shift, random: Random): Pair[] {
  const blanks = shape.cells.map((used, cell) => used && cell + 1);
  const field = new Field({ columns: shape.columns, rows: shape.rows, cells: blanks }, shift);
  const pool = random.shuffle(blanks.filter(Boolean));
  const order: Pair[] = [];
  while (pool.length > 0) {
    const [i, j] = pickPair(field, pool, random);
    order.push([pool[i] - 1, pool[j] - 1]);
    field.remove(pool[i], pool[j]);
    pool[Math.max(i, j)] = pool[pool.length - 1];
    pool[Math.min(i, j)] = pool[pool.length - 2];
    pool.length -= 2;
  }
  return order;
}

/** Deals `kinds` kinds, as evenly as they go, on the used cells of `shape`. The board holds kinds. */
export function deal(shape: Grid, kinds: number, shift: Shift, random: Random): Deal {
  const order = clearBlanks(shape, shift, random);
  const labels = random.shuffle(order.map((_, index) => (index % kinds) + 1));
  const cells = filled(shape.cells.length, 0);
  order.forEach(([a, b], index) => (cells[a] = cells[b] = labels[index]));
  const board = { columns: shape.columns, rows: shape.rows, cells };
  return { board, solution: order.map(([a, b]) => [a + 1, b + 1]) };
}

/** Rearranges the remaining tiles on the cells that they hold. The board holds tiles. */
export function reshuffle(tiles: Tiles, shift: Shift, random: Random): Deal {
  const twins = twinsOf(tiles).flatMap((group) => random.shuffle(group));
  const solution = random.shuffle(
    Array.from({ length: twins.length / 2 }, (_, index): Pair => [twins[2 * index], twins[2 * index + 1]]),
  );
  const cells = filled(tiles.board.cells.length, 0);
  clearBlanks(tiles.board, shift, random).forEach(
    ([a, b], index) => ([cells[a], cells[b]] = solution[index]),
  );
  return { board: { ...tiles.board, cells }, solution };
}
