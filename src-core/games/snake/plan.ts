import type { Size } from '../../grid.ts';

/*
 * An Adventure level is drawn a row a line:
 *
 *   . . # . A      # wall    o rock    A, B, C: the two ends of a portal
 *   = = > . o      ==> the snake, which always starts heading right
 */
export type Drawing = readonly string[];

export const PORTAL_SIGNS = ['A', 'B', 'C'];

export interface Plan extends Size {
  readonly head: number;
  readonly walls: readonly number[];
  readonly rocks: readonly number[];
  /** From each end of a portal to the other. */
  readonly portals: ReadonlyMap<number, number>;
}

const plans = new WeakMap<Drawing, Plan>();

function read(drawing: Drawing): Plan {
  const signs = drawing.join('').split('');
  const all = (sign: string) => [...signs.keys()].filter((cell) => signs[cell] === sign);
  const ends = PORTAL_SIGNS.map(all).flatMap((pair) =>
    pair.map((end, index) => [end, pair[1 - index]] as const),
  );
  return {
    columns: drawing[0].length,
    rows: drawing.length,
    head: signs.indexOf('>'),
    walls: all('#'),
    rocks: all('o'),
    portals: new Map(ends),
  };
}

export function planOf(drawing: Drawing): Plan {
  const plan = plans.get(drawing) ?? read(drawing);
  plans.set(drawing, plan);
  return plan;
}

/** Drawings come from files too. A portal has two ends, and open ground on all four sides of each. */
export function isSound(drawing: Drawing, { columns, rows }: Size): boolean {
  if (drawing.length !== rows || drawing.some((row) => row.length !== columns)) return false;
  const signs = drawing.join('');
  const count = (sign: string) => signs.split(sign).length - 1;
  const isClear = (end: number) =>
    [0, 1].every((side) => (end + side) % columns !== 0) &&
    [-columns, -1, 1, columns].every((step) => signs[end + step] === '.');
  return (
    count('>') === 1 &&
    drawing.some((row) => row.includes('==>')) &&
    PORTAL_SIGNS.every((sign) => count(sign) === 0 || count(sign) === 2) &&
    [...planOf(drawing).portals.keys()].every(isClear)
  );
}
