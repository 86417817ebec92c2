import * as v from 'valibot';
import { whole } from '../../schema.ts';
import { KINDS, LONGEST_SIDE, type Thing } from './tiles.ts';

/** What each sign in the drawing of a board stands for. A capital letter has ice under it. */
export const SIGNS: Readonly<Partial<Record<string, { thing?: Thing; ice?: number }>>> = {
  '.': {},
  '1': { ice: 1 },
  '2': { ice: 2 },
  '#': { thing: 'hole' },
  f: { thing: 'fruit' },
  c: { thing: 'crate' },
  C: { thing: 'crate', ice: 1 },
  x: { thing: 'chest' },
  X: { thing: 'chest', ice: 1 },
  v: { thing: 'vine' },
  V: { thing: 'vine', ice: 1 },
  m: { thing: 'moss' },
  M: { thing: 'moss', ice: 1 },
};

export const MOST_SWAPS = 99;

function isDrawing(board: string): boolean {
  const rows = board.split(' ').map((row) => row.split(''));
  const isSide = ({ length }: readonly unknown[]) => length >= 3 && length <= LONGEST_SIDE;
  return (
    [rows, rows[0]].every(isSide) &&
    rows.every((row) => row.length === rows[0].length && row.every((sign) => SIGNS[sign]))
  );
}

const goalSchema = v.variant('type', [
  v.object({ type: v.literal('score'), count: whole(1) }),
  v.object({ type: v.literal('gems'), kind: whole(1, KINDS), count: whole(1) }),
  // All that is on the board.
  v.object({ type: v.literal('ice') }),
  v.object({ type: v.literal('fruit') }),
]);
export type Goal = v.InferOutput<typeof goalSchema>;

export const levelSchema = v.object({
  /** Stars and tables go by it, so it never changes. */
  id: whole(1),
  /** Rows of `SIGNS`, parted by spaces. */
  board: v.pipe(v.string(), v.check(isDrawing)),
  /** With fewer than four, a cascade might never end. */
  kinds: whole(4, KINDS),
  swaps: whole(1, MOST_SWAPS),
  goals: v.pipe(v.array(goalSchema), v.minLength(1), v.maxLength(2)),
  /** The scores that earn a win its second and third star. */
  stars: v.strictTuple([whole(1), whole(1)]),
});
export type Level = v.InferOutput<typeof levelSchema>;

/** What stands on each cell at the start. */
export const signsOf = ({ board }: Level) =>
  board
    .replaceAll(' ', '')
    .split('')
    .map((sign) => SIGNS[sign] ?? {});
