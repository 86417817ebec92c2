import { type Grid, STONE } from '../../grid.ts';
import { MAX_TILES, type Pair } from './board.ts';
import { openLanes, reach } from './masks.ts';

// Scratch space, kept between calls: making it would take longer than the search.
const BUCKETS = 1024;
const rowMasks = new Int32Array(32);
const columnMasks = new Int32Array(32);
/** For each bucket of kinds, 1 more than the index of its latest tile. All zero between calls. */
const latest = new Int16Array(BUCKETS);
const earlier = new Int16Array(MAX_TILES);
const cellAt = new Int16Array(MAX_TILES);
const rowAt = new Int8Array(MAX_TILES);
const columnAt = new Int8Array(MAX_TILES);
const rowReach = new Int32Array(MAX_TILES);
const columnReach = new Int32Array(MAX_TILES);

/** Lists the board's tiles and sets their bits. Returns how many there are. */
function survey({ columns, rows, cells }: Grid): number {
  let count = 0;
  for (let column = 1; column <= columns; column++) columnMasks[column] = 0;
  for (let row = 1, cell = 0; row <= rows; row++) {
    let mask = 0;
    for (let column = 1; column <= columns; column++, cell++) {
      // Written without a branch, which a half-empty board would mispredict every other cell.
      const isTile = Number(cells[cell] !== 0);
      mask |= isTile << column;
      columnMasks[column] |= isTile << row;
      cellAt[count] = cell;
      rowAt[count] = row;
      columnAt[count] = column;
      count += isTile;
    }
    rowMasks[row] = mask;
  }
  return count;
}

/**
 * Every pair of cells that can be removed now, on a board of kinds. The earlier cell comes first.
 * It stops at the first tile by which it has found `enough`.
 */
export function listMoves(board: Grid, enough = Infinity): Pair[] {
  const { cells } = board;
  const count = survey(board);
  const moves: Pair[] = [];
  for (let b = 0; b < count && moves.length < enough; b++) {
    const row = rowAt[b];
    const column = columnAt[b];
    const across = (rowReach[b] = reach(rowMasks[row], column));
    const down = (columnReach[b] = reach(columnMasks[column], row));
    const kind = cells[cellAt[b]];
    if (kind === STONE) continue;
    const bucket = kind & (BUCKETS - 1);
    earlier[b] = latest[bucket];
    latest[bucket] = b + 1;
    for (let a = earlier[b] - 1; a >= 0; a = earlier[a] - 1) {
      const linked =
        openLanes(rowMasks, across & rowReach[a], rowAt[a], row) !== 0 ||
        openLanes(columnMasks, down & columnReach[a], columnAt[a], column) !== 0;
      if (linked && cells[cellAt[a]] === kind) moves.push([cellAt[a], cellAt[b]]);
    }
  }
  for (let tile = 0; tile < count; tile++) latest[cells[cellAt[tile]] & (BUCKETS - 1)] = 0;
  return moves;
}

export const hasMove = (board: Grid) => listMoves(board, 1).length > 0;
