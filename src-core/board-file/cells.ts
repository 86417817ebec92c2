import { STONE } from '../grid.ts';
import type { Line } from './lines.ts';

/** Also as NumPy's `savetxt` and a spreadsheet write whole numbers. */
export const NUMBER = /^(\d{1,9}(\.0*)?|\d(\.\d+)?[eE]\+0[0-8])$/;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** A board is written in one of these, whichever its last telling row is. */
export const CELLS = {
  numbers: (cell: string) => /^[.#]?$/.test(cell) || (NUMBER.test(cell) && Number.isInteger(Number(cell))),
  letters: (cell: string) => /^[A-Za-z0.#]?$/.test(cell),
};

export const isEmpty = ({ cells }: Line) => !cells.some(Boolean);
export const withCells = (line: Line, cells: readonly string[]): Line => ({ ...line, cells });
export const valueOf = (cell: string) =>
  cell === '#' ? STONE : Number(cell) || (cell ? LETTERS.indexOf(cell) + 1 : 0);

export const trimEmpty = (lines: readonly Line[]) =>
  lines.slice(
    lines.findIndex((line) => !isEmpty(line)),
    lines.findLastIndex((line) => !isEmpty(line)) + 1,
  );

/** Two whole numbers from 1, which a spreadsheet pads with empty cells. */
export const looksLikeSize = ({ cells }: Line) =>
  cells.findLastIndex(Boolean) === 1 && cells.slice(0, 2).every((cell) => /^[1-9]\d*$/.test(cell));
