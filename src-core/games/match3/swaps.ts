import { areNeighbours, type Grid, type Size } from '../../grid.ts';
import { findRuns, linedUpAt } from './runs.ts';
import { type Board, isFreeGem, isLoose, kindsOf, type Pair, type Tiles } from './tiles.ts';

/** Every two cells that share a side, in reading order. */
export function neighbourPairs({ columns, rows }: Size): Pair[] {
  const pairs: Pair[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    if ((cell + 1) % columns !== 0) pairs.push([cell, cell + 1]);
    if (cell + columns < columns * rows) pairs.push([cell, cell + columns]);
  }
  return pairs;
}

/** Returns what counts the tiles that a swap lines up. Runs that stood on the board before are not its doing. */
function counterFor(grid: Grid): (swap: Pair) => number {
  const trial = { ...grid, cells: [...grid.cells] };
  return ([from, to]) => {
    const [moved, displaced] = [grid.cells[from], grid.cells[to]];
    if (moved === displaced) return 0;
    trial.cells[to] = moved;
    trial.cells[from] = displaced;
    const matched = (displaced && linedUpAt(trial, from)) + (moved && linedUpAt(trial, to));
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
    const matched = swap.every((cell) => grid.cells[cell] !== 0) ? count(swap) : 0;
    if (matched > best.matched) best = { swap, matched };
  }
  return best;
}

/** Two special tiles, or a rainbow and any gem, go off when swapped even if they line up nothing. */
export function setsOff(tiles: Tiles, [from, to]: Pair): boolean {
  const [a, b] = [tiles[from].power, tiles[to].power];
  if (a === 'rainbow' || b === 'rainbow') return isFreeGem(tiles[from]) && isFreeGem(tiles[to]);
  return a !== undefined && b !== undefined;
}

/** Returns what tells whether two neighbours may be swapped. */
function judgeFor(board: Board): (swap: Pair) => boolean {
  const { tiles } = board;
  const count = counterFor(kindsOf(board));
  return (swap) =>
    isLoose(tiles[swap[0]]) && isLoose(tiles[swap[1]]) && (count(swap) > 0 || setsOff(tiles, swap));
}

export const isMove = (board: Board, swap: Pair) => areNeighbours(board, ...swap) && judgeFor(board)(swap);

export const movesOn = (board: Board): Pair[] => neighbourPairs(board).filter(judgeFor(board));

export const hasMove = (board: Board) => neighbourPairs(board).some(judgeFor(board));

/** The move that lines up the most, or failing that one of special tiles. Undefined when no move is left. */
export function bestMove(board: Board): Pair | undefined {
  const moves = movesOn(board);
  return bestSwap(kindsOf(board), moves).swap ?? moves.at(0);
}

/** What every deal and reshuffle must be: at rest, and with a move to make. */
export const isPlayable = (board: Board) => findRuns(kindsOf(board)).length === 0 && hasMove(board);
