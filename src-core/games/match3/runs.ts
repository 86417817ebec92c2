import type { Grid } from '../../grid.ts';

const SHORTEST_RUN = 3;

/** Three or more tiles of a kind in a line. */
export interface Run {
  readonly across: boolean;
  readonly cells: readonly number[];
}

/** How many tiles of a cell's kind follow it without a break, going `step` cells at a time. */
function arm({ cells, columns }: Grid, cell: number, step: number, across: boolean): number {
  const first = across ? cell - (cell % columns) : 0;
  const end = across ? first + columns : cells.length;
  let length = 0;
  for (let next = cell + step; next >= first && next < end && cells[next] === cells[cell]; next += step)
    length++;
  return length;
}

/** The match finder: every run on a board of any size. A tile may lie in two; a gap lies in none. */
export function findRuns(grid: Grid): Run[] {
  const runs: Run[] = [];
  for (const across of [true, false]) {
    const step = across ? 1 : grid.columns;
    grid.cells.forEach((kind, cell) => {
      if (kind === 0 || arm(grid, cell, -step, across) > 0) return;
      const length = 1 + arm(grid, cell, step, across);
      if (length >= SHORTEST_RUN)
        runs.push({ across, cells: Array.from({ length }, (_, index) => cell + index * step) });
    });
  }
  return runs;
}

/** How many other tiles share a cell's run across, or its run down; 0 if it has none. */
function partners(grid: Grid, cell: number, across: boolean): number {
  const step = across ? 1 : grid.columns;
  const count = arm(grid, cell, -step, across) + arm(grid, cell, step, across);
  return count + 1 >= SHORTEST_RUN ? count : 0;
}

/** How many tiles lie in the runs through one tile, itself included; 0 if it is in none. */
export function linedUpAt(grid: Grid, cell: number): number {
  const others = partners(grid, cell, true) + partners(grid, cell, false);
  return others && others + 1;
}

/** The board after one simultaneous clear, before anything falls. */
export function withoutRuns(grid: Grid): Grid {
  const cleared = new Set(findRuns(grid).flatMap(({ cells }) => cells));
  return { ...grid, cells: grid.cells.map((kind, cell) => (cleared.has(cell) ? 0 : kind)) };
}
