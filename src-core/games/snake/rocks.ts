import { columnOf, rowOf, type Size } from '../../grid.ts';
import { Random } from '../../random.ts';
import type { State } from './state.ts';

const CELLS_PER_ROCK = 22;
const ROOM_AROUND_HEAD = 2;

/** In king's moves. */
const distance = (size: Size, a: number, b: number) =>
  Math.max(Math.abs(rowOf(size, a) - rowOf(size, b)), Math.abs(columnOf(size, a) - columnOf(size, b)));

/**
 * A rock touches neither a wall nor another rock, even at a corner. So a ring of free cells runs around
 * each one, and nothing can be walled off or become a dead end. The snake's row and its first turn stay clear.
 */
function fits({ options, body: [head] }: State, cell: number, others: readonly number[]): boolean {
  const [row, column] = [rowOf(options, cell), columnOf(options, cell)];
  const inland = row > 0 && row < options.rows - 1 && column > 0 && column < options.columns - 1;
  return (
    inland &&
    row !== rowOf(options, head) &&
    distance(options, cell, head) > ROOM_AROUND_HEAD &&
    others.every((other) => distance(options, cell, other) > 1)
  );
}

export const areFair = (state: State, rocks: readonly number[]): boolean =>
  rocks.every(
    (rock, index) => state.options.arena === 'obstacles' && fits(state, rock, rocks.slice(0, index)),
  );

export function scatterRocks(state: State): number[] {
  const { columns, rows, arena } = state.options;
  if (arena !== 'obstacles') return [];
  const cells = Random.fromState(state.random).shuffle([...Array(columns * rows).keys()]);
  const rocks: number[] = [];
  for (const cell of cells) {
    if (rocks.length < cells.length / CELLS_PER_ROCK && fits(state, cell, rocks)) rocks.push(cell);
  }
  return rocks;
}
