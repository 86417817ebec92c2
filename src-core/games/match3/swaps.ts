import { areNeighbours, type Grid, type Size } from '../../grid.ts';
import { findRuns, linedUpAt } from './runs.ts';
import { BOARD, kindsOf, type Pair, type Tiles } from './tiles.ts';

/** Every two cells that share a side, in reading order. */
export function neighbourPairs({ columns, rows }: Size): Pair[] {
  const pairs: Pair[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    if ((cell + 1) % columns !== 0) pairs.push([cell, cell + 1]);
    if (cell + columns < columns * rows) pairs.push([cell, cell + columns]);
  }
  return pairs;
}

const PAIRS = neighbourPairs(BOARD);

/** Returns what counts the tiles that a swap lines up. Runs that stood on the board before are not its doing. */
function counterFor(grid: Grid): (swap: Pair) => number {
  const trial = { ...grid, cells: [...grid.cells] };
  return ([from, to]) => {
    const [moved, displaced] = [grid.cells[from], grid.cells[to]];
    if (moved === displaced || moved === 0 || displaced === 0) return 0;
    trial.cells[to] = moved;
    trial.cells[from] = displaced;
    const matched = linedUpAt(trial, from) + linedUpAt(trial, to);
    trial.cells[from] = moved;
    trial.cells[to] = displaced;
    return matched;
  };
}

/** The swap that lines up the most tiles, the first of equals. What would fall afterwards plays no part. */
export function bestSwap(grid: Grid, pairs = neighbourPairs(grid)): { swap?: Pair; matched: number } {
  const count = counterFor(grid);
  let best: { swap?: Pair; matched: number } = { matched: 0 };
  for (const swap of pairs) {
    const matched = count(swap);
    if (matched > best.matched) best = { swap, matched };
  }
  return best;
}

/** Two special tiles, or a rainbow and any tile, go off when swapped even if they line up nothing. */
export function setsOff(tiles: Tiles, [from, to]: Pair): boolean {
  const [a, b] = [tiles[from].power, tiles[to].power];
  return a === 'rainbow' || b === 'rainbow' || (a !== undefined && b !== undefined);
}

export const isMove = (tiles: Tiles, swap: Pair) =>
  areNeighbours(BOARD, ...swap) && (setsOff(tiles, swap) || counterFor(kindsOf(tiles))(swap) > 0);

/** The cells that a hint shows; undefined when no move is left. */
export const bestMove = (tiles: Tiles): Pair | undefined =>
  bestSwap(kindsOf(tiles), PAIRS).swap ?? PAIRS.find((swap) => setsOff(tiles, swap));

/** What every deal and reshuffle must be: at rest, and with a move to make. */
export const isPlayable = (tiles: Tiles) =>
  findRuns(kindsOf(tiles)).length === 0 && bestMove(tiles) !== undefined;
