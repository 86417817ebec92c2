// The rules with stones and ice, written plainly. A cell is 0 when empty, -1 for a stone, and 100 more than its kind in ice.
import { type Rows, searchByTurns, slowRemove } from './slow.ts';

type Cell = [row: number, column: number];
export const ICED = 100;

const cellsOf = (rows: Rows) => rows.flatMap((line, row) => line.map((_, column): Cell => [row, column]));
const beside = ([row, column]: Cell): Cell[] => [
  [row - 1, column],
  [row + 1, column],
  [row, column - 1],
  [row, column + 1],
];
const at = (rows: Rows, [row, column]: Cell) => rows[row]?.[column] ?? 0;
const isFree = (value: number) => value > 0 && value < ICED;

const melt = (rows: Rows, melts: (cell: Cell) => boolean): Rows =>
  rows.map((line, row) =>
    line.map((value, column) => (value > ICED && melts([row, column]) ? value - ICED : value)),
  );

export const meltLone = (rows: Rows) =>
  melt(rows, (cell) => !beside(cell).some((near) => isFree(at(rows, near))));

export function movesAmong(rows: Rows): Cell[][] {
  const free = cellsOf(rows).filter((cell) => isFree(at(rows, cell)));
  return free.flatMap((a, index) =>
    free
      .slice(index + 1)
      .flatMap((b) => (at(rows, a) === at(rows, b) && searchByTurns(rows, a, b) ? [[a, b]] : [])),
  );
}

export const removeAmong = (rows: Rows, pair: Cell[], shift: string): Rows =>
  meltLone(
    slowRemove(
      melt(rows, (cell) => pair.some((gone) => beside(gone).join(' ').split(' ').includes(cell.join()))),
      pair,
      shift,
    ),
  );

/** Tries every order of every move. */
export function winnableAmong(rows: Rows, shift: string, dead = new Set<string>()): boolean {
  if (rows.flat().every((value) => value <= 0)) return true;
  if (dead.has(rows.join())) return false;
  dead.add(rows.join());
  return movesAmong(rows).some((pair) => winnableAmong(removeAmong(rows, pair, shift), shift, dead));
}
