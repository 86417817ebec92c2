import { findRuns, type Run } from './runs.ts';
import { type Board, isFreeGem, kindsOf, type Power } from './tiles.ts';

/** Runs that share tiles: a line, an L, a T or a cross. */
export interface Match {
  readonly cells: readonly number[];
  /** Where the special tile that it leaves, if any, appears. */
  readonly heart: number;
  readonly leaves?: Power;
}

function groupRuns(runs: readonly Run[]): Run[][] {
  let groups: Run[][] = [];
  for (const run of runs) {
    const crosses = (group: Run[]) =>
      group.some(({ cells }) => cells.some((cell) => run.cells.includes(cell)));
    groups = [...groups.filter((group) => !crosses(group)), [...groups.filter(crosses).flat(), run]];
  }
  return groups;
}

function powerFor(longest: Run, runs: number): Power | undefined {
  if (longest.cells.length >= 5) return 'rainbow';
  if (runs > 1) return 'bomb';
  if (longest.cells.length === 4) return longest.across ? 'row' : 'column';
  return undefined;
}

/** A match's heart is the tile that the player `moved` into it, or else its crossing, or else its middle; never a vine. */
export function findMatches(board: Board, moved: readonly number[]): Match[] {
  return groupRuns(findRuns(kindsOf(board))).map((runs) => {
    const all = runs.flatMap(({ cells }) => cells);
    const longest = runs.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
    const crossings = all.filter((cell, index) => all.indexOf(cell) < index);
    const middle = longest.cells[Math.floor(longest.cells.length / 2)];
    const heart = [...moved.filter((cell) => all.includes(cell)), ...crossings, middle, ...all].find((cell) =>
      isFreeGem(board.tiles[cell]),
    );
    return {
      cells: [...new Set(all)],
      heart: heart ?? middle,
      leaves: heart === undefined ? undefined : powerFor(longest, runs.length),
    };
  });
}
