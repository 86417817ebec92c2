import type { NoFinding } from './cases.ts';
import { MINE } from './field.ts';
import { proveSafe, sightOf } from './hint.ts';
import { Cover, type Hint, type State } from './state.ts';

/** What could have been played in place of a losing move. */
export type Review = Hint | NoFinding;

const reviews = new WeakMap<State, Review>();

function review(lost: State): Review {
  const { field, covers } = lost;
  const exploded = [...covers.keys()].filter(
    (cell) => covers[cell] === Cover.open && field.cells[cell] === MINE,
  );
  // A chord opens safe cells along with the mine, and their numbers came too late to help.
  const unseen = new Set([...exploded, ...(lost.lastMove ?? [])]);
  const before = covers.map((cover, cell) => (unseen.has(cell) ? Cover.blank : cover));
  const sight = sightOf({ ...lost, covers: before });
  // Only in a game that did not keep its last move can no safe cell be left.
  return sight.numbers.size + sight.mines < covers.length ? proveSafe(sight, exploded[0]) : 'unknown';
}

/** A safe cell that followed from what the player saw before losing, if possible near the mine. */
export function reviewOf(lost: State): Review {
  const found = reviews.get(lost) ?? review(lost);
  reviews.set(lost, found);
  return found;
}

/** The proof that the field shows: the hint in play, and after a loss the cell that was missed. */
export function proofOn(state: State): Hint | null {
  const found = state.phase === 'lost' ? reviewOf(state) : state.hint;
  return typeof found === 'string' ? null : found;
}
