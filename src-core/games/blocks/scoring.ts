import { type Field, isSolid } from './field.ts';
import type { Piece } from './pieces.ts';

type Spin = 'none' | 'mini' | 'full';

/** What a piece did last. */
export const LAST_MOVES = ['slide', 'turn', 'fifth-kick'] as const;
export type LastMove = (typeof LAST_MOVES)[number];

/** The corners of a T's box, clockwise from the top left: facing `n` points between corners `n` and `n + 1`. */
const CORNERS = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

/** Judged before any rows are removed. */
export function spinOf(field: Field, { kind, facing, x, y }: Piece, lastMove: LastMove): Spin {
  if (kind !== 'T' || lastMove === 'slide') return 'none';
  const solid = CORNERS.map(([right, up]) => isSolid(field, x + right, y + up));
  if (solid.filter(Boolean).length < 3) return 'none';
  return lastMove === 'fifth-kick' || (solid[facing] && solid[(facing + 1) % 4]) ? 'full' : 'mini';
}

/** What one locked piece achieved. */
export interface Feat {
  readonly lines: number;
  readonly spin: Spin;
  /** Whether this clear and the one before it were both difficult. */
  readonly backToBack: boolean;
  /** How many pieces running cleared lines just before this one did. */
  readonly combo: number;
  /** Whether it left the field empty. */
  readonly perfect: boolean;
}

export const isDifficult = (lines: number, spin: Spin) => lines === 4 || (lines > 0 && spin !== 'none');

/** By the number of lines. Three lines fill all four corners of a T, so that is never a mini. */
const CLEAR_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_FOUR_BACK_TO_BACK = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;

/** For each row. The level does not multiply these. */
export const DROP_POINTS = { soft: 1, hard: 2 };
export const PLAIN_LINE_POINTS = 100;

export function pointsFor({ lines, spin, backToBack, combo, perfect }: Feat, level: number): number {
  const clear = CLEAR_POINTS[spin][lines] * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  const emptied = backToBack && lines === 4 ? PERFECT_FOUR_BACK_TO_BACK : PERFECT_POINTS[lines];
  return (clear + COMBO_POINTS * combo + (perfect ? emptied : 0)) * level;
}
