import type { Phrase } from '../../src-core/text.ts';

/** A line of the side panel, or of a game's result. */
export interface Fact {
  readonly label: Phrase;
  readonly value: Phrase | string | number;
  readonly tone?: 'good' | 'danger';
}
