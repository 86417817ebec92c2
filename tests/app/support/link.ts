import { tilesOf } from '../../../src-core/games/link/board.ts';
import { solve } from '../../../src-core/games/link/solver/solve.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { searchByTurns, slowRemove } from '../../core/link/slow.ts';
import type { GameWindow } from '../../support/window.ts';

/** Clicks cells, counted from 0 in reading order. */
export async function clickCells(window: GameWindow, ...cells: number[]) {
  const { centres } = await window.board();
  for (const cell of cells) await window.page.mouse.click(...centres[cell]);
  await window.painted();
}

/** The cells that clear a still board, in order, and what each pair is worth by the slow rules. */
export function wayToClear(board) {
  const outlook = solve(tilesOf(board), 'none');
  if (outlook.verdict !== 'winnable') throw new Error(`The board is ${outlook.verdict}`);
  let rows = rowsOf(board);
  return outlook.solution.map((pair) => {
    const cells = pair.map((tile) => tile - 1);
    const [a, b] = cells.map((cell): [number, number] => [
      Math.floor(cell / board.columns),
      cell % board.columns,
    ]);
    const points = 10 * 2 ** searchByTurns(rows, a, b).turns;
    rows = slowRemove(rows, [a, b], 'none');
    return { cells, points };
  });
}

/** Plays the first pairs of a win. Resolves to their points. */
export async function playPairs(window: GameWindow, count = Infinity) {
  const pairs = wayToClear(await window.board()).slice(0, count);
  await clickCells(window, ...pairs.flatMap(({ cells }) => cells));
  return pairs.reduce((sum, { points }) => sum + points, 0);
}

export async function hintedCells(window: GameWindow) {
  const { names } = await window.board();
  return [...names.keys()].filter((cell) => names[cell].endsWith('hinted'));
}
