import { columnOf, filled, type Grid, rowOf, rowsOf, type Size } from '../../grid.ts';

/** A field is a grid that holds this for a mine, and elsewhere the number of mines around the cell. */
export const MINE = 9;

/** The up to eight cells that touch a cell. */
export function around(size: Size, cell: number): number[] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  const cells = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(size.rows - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(size.columns - 1, column + 1); x++) {
      if (y !== row || x !== column) cells.push(y * size.columns + x);
    }
  }
  return cells;
}

/** The cells that hold no mine, so that a first click opens an area. */
export const clearing = (size: Size, first: number) => [first, ...around(size, first)];

export function fieldOf({ columns, rows }: Size, mines: readonly number[]): Grid {
  const field = { columns, rows, cells: filled(columns * rows, 0) };
  for (const mine of mines) for (const cell of around(field, mine)) field.cells[cell]++;
  for (const mine of mines) field.cells[mine] = MINE;
  return field;
}

/** A row a line: `*` for a mine and `.` for a safe cell. */
export function formatField({ columns, rows }: Size, mines: readonly number[]): string[] {
  const cells = filled(columns * rows, 0);
  for (const mine of mines) cells[mine] = MINE;
  return rowsOf({ columns, rows, cells }).map((row) => row.map((value) => (value ? '*' : '.')).join(''));
}

/** The cells that open along with `starts`, nearest first: an empty cell opens all that touch it. */
export function spread(field: Grid, starts: readonly number[], canOpen: (cell: number) => boolean): number[] {
  const reached = new Set(starts);
  for (const cell of reached) {
    if (field.cells[cell] !== 0) continue;
    for (const next of around(field, cell)) if (canOpen(next)) reached.add(next);
  }
  return [...reached];
}

const clicksByField = new WeakMap<Grid, readonly number[]>();

/** The fewest left clicks that open a field, a cell for each. Their number is the field's 3BV. */
export function neededClicks(field: Grid): readonly number[] {
  const known = clicksByField.get(field);
  if (known) return known;
  const opened = new Set<number>();
  const clicks: number[] = [];
  field.cells.forEach((value, cell) => {
    if (value !== 0 || opened.has(cell)) return;
    clicks.push(cell);
    for (const reached of spread(field, [cell], () => true)) opened.add(reached);
  });
  field.cells.forEach((value, cell) => {
    if (value !== MINE && !opened.has(cell)) clicks.push(cell);
  });
  clicksByField.set(field, clicks);
  return clicks;
}

/** In cells, as the crow flies. */
export const distance = (size: Size, a: number, b: number) =>
  Math.hypot(rowOf(size, a) - rowOf(size, b), columnOf(size, a) - columnOf(size, b));
