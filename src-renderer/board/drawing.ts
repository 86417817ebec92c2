import type { Area, Point } from './geometry.ts';
import type { Pen } from './pen.ts';

/** What a board shows. */
export interface Drawing {
  /** Describes the whole picture, on every frame. */
  draw(pen: Pen, area: Area): void;
  /** The point of the picture that lies in the board's top left corner, if it is not (0, 0). */
  readonly scroll?: Point;
  /** Calls `redraw` whenever the picture has changed. Returns what stops that. */
  watch?(redraw: () => void): () => void;
}
