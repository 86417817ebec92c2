import { filled } from '../../grid.ts';
import type { Carving } from './carving.ts';
import { FLASK_HOLDS, LAMP_HOLDS } from './lamp.ts';

/** Over and above what exploring can take: enough for a hint, or for two falls. */
export const RESERVE = 13;
/** The fewest steps from a flask to the next one beyond it. */
const SPACING = 4;

/**
 * Lays out oil so that no explorer runs dry. Without needless steps a passage is walked at most twice, in and out,
 * and each key adds one `errand`: the walk to its door. All of that is paid for in advance, by the lamp or by a flask
 * that cannot be got past without picking it up.
 */
export function layOutOil(
  carving: Carving,
  errands: ReadonlyMap<number, number>,
  taken: ReadonlySet<number>,
) {
  const { order, parents, start, bypassed, loops, depths } = carving;
  /** What lies beyond each cell that no flask has paid for. */
  const owed = filled(order.length, 0);
  const sinceFlask = filled(order.length, SPACING);
  for (const cell of loops) owed[cell] += 2;
  for (const [key, steps] of errands) owed[key] += steps;
  const flasks: number[] = [];
  for (const cell of order.slice(1).toReversed()) {
    if (owed[cell] >= FLASK_HOLDS && sinceFlask[cell] >= SPACING && !bypassed.has(cell) && !taken.has(cell)) {
      flasks.push(cell);
      owed[cell] -= FLASK_HOLDS;
      sinceFlask[cell] = 0;
    }
    const parent = parents[cell];
    owed[parent] += owed[cell] + 2;
    sinceFlask[parent] = Math.min(sinceFlask[parent], sinceFlask[cell] + 1);
  }
  let oil = owed[start] + RESERVE;
  const worst = owed[start] + flasks.length * FLASK_HOLDS;
  // The lamp starts full, which may pay for the nearest flasks.
  flasks.sort((a, b) => depths[a] - depths[b]);
  for (; flasks.length > 1 && oil + FLASK_HOLDS <= LAMP_HOLDS; oil += FLASK_HOLDS) flasks.shift();
  return { flasks, oil: Math.max(oil, LAMP_HOLDS), worst };
}
