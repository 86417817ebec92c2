import type { Pair, Tiles } from './board.ts';
import { Field } from './field.ts';
import type { Shift } from './shifts.ts';

/**
 * What is left of a plan that was made for an earlier position, if it still clears the board. Tiles whose
 * partners have gone with others are paired with each other, at the later of their two turns.
 */
export function followPlan(
  { board, kinds, ice }: Tiles,
  shift: Shift,
  plan: readonly Pair[],
): Pair[] | undefined {
  const field = new Field(board, shift, ice);
  const unpaired = new Map<number, number>();
  const rest: Pair[] = [];
  for (const planned of plan) {
    const present = planned.filter((tile) => field.has(tile));
    if (present.length === 0) continue;
    const [a] = present;
    const b = present.at(1) ?? unpaired.get(kinds[a]);
    if (b === undefined) {
      unpaired.set(kinds[a], a);
      continue;
    }
    if (present.length === 1) unpaired.delete(kinds[a]);
    if (a === b || kinds[a] !== kinds[b] || field.isFrozen(a) || field.isFrozen(b) || !field.links(a, b))
      return undefined;
    field.remove(a, b);
    rest.push([a, b]);
  }
  return field.isClear ? rest : undefined;
}
