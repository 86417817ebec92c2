import type { Phrase } from '../../src-core/text.ts';
import type { Picture } from './picture.ts';

/** A line of the side panel, or of a game's result. */
export interface Fact {
  readonly label: Phrase;
  readonly value: Phrase | string | number;
  readonly tone?: 'good' | 'danger';
  /** It is what the player is after, and stands out. */
  readonly goal?: boolean;
  /** A goal with a picture shares its line with another, and things can fly to it. */
  readonly picture?: Picture;
  /** It is the score, with a meter that has a star at each of these. The panel then shows no other score. */
  readonly starsAt?: readonly number[];
  /** It has a meter, which runs out in so many milliseconds from each change of the value. */
  readonly drains?: number;
}
