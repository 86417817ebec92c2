import type { Phrase } from '../../src-core/text.ts';
import type { Point } from './geometry.ts';
import type { Brush } from './sprites.ts';

export const PICTURE_SIDE = 32;

/** Filled paths in a square of `PICTURE_SIDE`. Import a `.pictures` file from assets/pictures to get some. */
export interface Picture {
  readonly name: Phrase;
  readonly layers: readonly (readonly [fill: string, path: string, rule?: CanvasFillRule])[];
}

export function paintPicture(brush: Brush, picture: Picture, centre: Point, size: number): void {
  brush.save();
  brush.translate(centre.x - size / 2, centre.y - size / 2);
  brush.scale(size / PICTURE_SIDE, size / PICTURE_SIDE);
  for (const [fill, path, rule] of picture.layers) {
    brush.fillStyle = fill;
    brush.fill(new Path2D(path), rule);
  }
  brush.restore();
}
