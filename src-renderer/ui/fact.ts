import type { Phrase } from '../../src-core/text.ts';

/** A line of the side panel, or of a game's result. */
export interface Fact {
  readonly label: Phrase;
  readonly value: Phrase | string | number;
  readonly tone?: 'good' | 'danger';
  /** It is what the player is after, and stands out. */
  readonly goal?: boolean;
  /** It has a meter, which runs out in so many milliseconds from each change of the value. */
  readonly drains?: number;
}
