import type { Phrase } from '../../src-core/text.ts';

export const PICTURE_SIDE = 32;

/** Filled paths in a square of `PICTURE_SIDE`. Import a `.pictures` file from assets/pictures to get some. */
export interface Picture {
  readonly name: Phrase;
  readonly layers: readonly (readonly [fill: string, path: string, rule?: CanvasFillRule])[];
}
