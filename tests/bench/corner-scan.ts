import type { Rows } from '../core/link/slow.ts';

const isFree = (rows: Rows, row: number, column: number) =>
  row < 0 || column < 0 || row >= rows.length || column >= rows[0].length || rows[row][column] === 0;

function straight(rows: Rows, row: number, column: number, toRow: number, toColumn: number): boolean {
  if (row !== toRow && column !== toColumn) return false;
  const down = Math.sign(toRow - row);
  const across = Math.sign(toColumn - column);
  for (row += down, column += across; row !== toRow || column !== toColumn; row += down, column += across) {
    if (!isFree(rows, row, column)) return false;
  }
  return true;
}

const oneCorner = (rows: Rows, row: number, column: number, toRow: number, toColumn: number) =>
  (isFree(rows, row, toColumn) &&
    straight(rows, row, column, row, toColumn) &&
    straight(rows, row, toColumn, toRow, toColumn)) ||
  (isFree(rows, toRow, column) &&
    straight(rows, row, column, toRow, column) &&
    straight(rows, toRow, column, toRow, toColumn));

/** The usual way, as a baseline: a straight line, then one corner, then one corner from each cell that a tile can see. */
export function cornerScan(rows: Rows, from: number[], to: number[]): boolean {
  const [row, column, toRow, toColumn] = [from[0], from[1], to[0], to[1]];
  if (straight(rows, row, column, toRow, toColumn) || oneCorner(rows, row, column, toRow, toColumn))
    return true;
  for (let step = -1; step <= 1; step += 2) {
    for (let at = row + step; at >= -1 && at <= rows.length && isFree(rows, at, column); at += step) {
      if (oneCorner(rows, at, column, toRow, toColumn)) return true;
    }
    for (let at = column + step; at >= -1 && at <= rows[0].length && isFree(rows, row, at); at += step) {
      if (oneCorner(rows, row, at, toRow, toColumn)) return true;
    }
  }
  return false;
}
