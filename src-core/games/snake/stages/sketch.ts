import type { Phrase } from '../../../text.ts';
import type { Stage } from '../options.ts';

/** A level as it is written down. See `plan.ts` for the signs of its drawing. */
export interface Sketch extends Omit<Stage, 'drawing'> {
  readonly name: Phrase;
  readonly stepMs: number;
  /** How much lies on the board at once. */
  readonly food: number;
  readonly wraps?: boolean;
  readonly drawing: string;
}
