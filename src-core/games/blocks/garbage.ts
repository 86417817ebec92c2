import { Random } from '../../random.ts';
import { COLUMNS, type FullRow, GAP, GARBAGE } from './field.ts';
import type { Options } from './modes.ts';
import type { Draft, State } from './state.ts';

// Dig's rows of garbage, which lie under all else.

/** How many rows are kept on the field. In a combo only enough for a quad, so that the ground stays still. */
export const GARBAGE_SHOWN = { usually: 10, inCombo: 4 };

type Ground = Pick<State, 'field' | 'garbage'>;

const isGarbage = (cells: string) => cells.includes(GARBAGE);

/** Brings up rows from below until `wanted` show, or all that are left. No hole lies straight under another. */
function raised({ field, garbage }: Ground, wanted: number): Ground {
  if (!garbage) return { field };
  const random = Random.fromState(garbage.random);
  const rows = [...field];
  let { hole } = garbage;
  for (let shown = field.filter(isGarbage).length; shown < Math.min(wanted, garbage.left); shown++) {
    hole = (hole + 1 + random.below(COLUMNS - 1)) % COLUMNS;
    rows.unshift(GARBAGE.repeat(hole) + GAP + GARBAGE.repeat(COLUMNS - 1 - hole));
  }
  return { field: rows, garbage: { ...garbage, hole, random: random.state } };
}

/** The holes have a generator of their own, so that a deal's pieces do not depend on how it is dug. */
export function firstGround(rows: Options['rows'], seed: number): Ground {
  if (rows === undefined) return { field: [] };
  const random = Random.fromSeed(~seed >>> 0);
  const garbage = { rows, left: rows, hole: random.below(COLUMNS), random: random.state };
  return raised({ field: [], garbage }, GARBAGE_SHOWN.usually);
}

export function countDug({ state }: Draft, full: readonly FullRow[]): void {
  if (!state.garbage) return;
  const dug = full.filter(({ cells }) => isGarbage(cells)).length;
  state.garbage = { ...state.garbage, left: Math.max(0, state.garbage.left - dug) };
}

export function raiseGarbage({ state, events }: Draft): void {
  if (!state.garbage) return;
  const before = state.field.length;
  Object.assign(state, raised(state, GARBAGE_SHOWN[state.streak > 0 ? 'inCombo' : 'usually']));
  if (state.field.length > before) events.push({ type: 'raised', rows: state.field.length - before });
}
