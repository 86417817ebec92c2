import { bottomOf, cellsOf, type Kind, moved, type Piece, shapeOf } from './pieces.ts';

export const COLUMNS = 10;
export const VISIBLE_ROWS = 20;
/** With the hidden ones. No play reaches the last. */
export const ROWS = 40;
export const GAP = '.';
export const GARBAGE = '#';

/** The rows of the stack from the floor up, a kind, garbage or a gap for each cell: `JJJ..SS..I`. Rows above it are left out. */
export type Field = readonly string[];

/** Walls and floor are solid too. */
export const isSolid = (field: Field, x: number, y: number): boolean =>
  x < 0 || x >= COLUMNS || y < 0 || y >= ROWS || (y < field.length && field[y][x] !== GAP);

/** Whether there is room for the piece, where it is or a step away. */
export function fits(field: Field, { kind, facing, x, y }: Piece, right = 0, up = 0): boolean {
  for (const cell of shapeOf(kind, facing)) {
    if (isSolid(field, x + right + cell[0], y + up + cell[1])) return false;
  }
  return true;
}

export const isGrounded = (field: Field, piece: Piece) => !fits(field, piece, 0, -1);

/** How many rows the piece can fall. */
export function roomBelow(field: Field, piece: Piece): number {
  let rows = Math.max(0, bottomOf(piece) - field.length);
  while (fits(field, piece, 0, -rows - 1)) rows++;
  return rows;
}

export const landed = (field: Field, piece: Piece): Piece => moved(piece, 0, -roomBelow(field, piece));

/** A new piece, in the middle and just above the visible rows. */
export function entering(kind: Kind): Piece {
  const piece = { kind, facing: 0, x: kind === 'O' ? 4 : 3, y: 0 };
  return moved(piece, 0, VISIBLE_ROWS - bottomOf(piece));
}

export interface FullRow {
  readonly y: number;
  readonly cells: string;
}

/** The field with the piece set in it, less the rows which that fills. */
export function place(field: Field, piece: Piece): { field: Field; full: FullRow[] } {
  const rows = [...field];
  for (const [x, y] of cellsOf(piece)) {
    while (rows.length <= y) rows.push(GAP.repeat(COLUMNS));
    rows[y] = rows[y].slice(0, x) + piece.kind + rows[y].slice(x + 1);
  }
  const left: string[] = [];
  const full: FullRow[] = [];
  rows.forEach((cells, y) => (cells.includes(GAP) ? left.push(cells) : full.push({ y, cells })));
  return { field: left, full };
}
