import type { Step } from './game.ts';

export interface Reshuffled {
  readonly type: 'shuffled';
  /** No move was left, so it was not the player's choice. */
  readonly forced: boolean;
}

/** Whether two lists hold the same tiles, in any order. */
export function isRearrangement(before: readonly number[], after: readonly number[]): boolean {
  const [was, is] = [before, after].map((tiles) => Float64Array.from(tiles).toSorted());
  return was.length === is.length && was.every((tile, index) => tile === is[index]);
}

/** A forced reshuffle is undone with the move that caused it, so undo never lands on a board with no move. */
export const reshuffled = <State>(before: State, state: State, forced: boolean): Step<State, Reshuffled> => ({
  state,
  events: [{ type: 'shuffled', forced }],
  undoTo: forced ? undefined : before,
});
