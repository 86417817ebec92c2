import type { Mark } from './game.ts';

// The life of a hint, in any game: it is shown, it stays for as long as it holds, and it leaves a mark.

export interface Hinting<Hint> {
  /** The hint on show. */
  readonly hint: Hint | null;
  readonly hinted: boolean;
}

export const withHint = <State extends Hinting<unknown>>(state: State, hint: State['hint']): State => ({
  ...state,
  hint,
  hinted: true,
});

/** The hint that is left on show after a change: the same one, unless it no longer `holds`. */
export const hintLeft = <Hint>({ hint }: Hinting<Hint>, holds: (hint: Hint) => boolean): Hint | null =>
  hint !== null && holds(hint) ? hint : null;

/** A mode's own ration of hints is part of its rules. Only an endless supply marks a game. */
export const hintMarks = ({ hinted }: Hinting<unknown>, rationed = false): Mark[] =>
  hinted && !rationed ? ['hint'] : [];
