import { type Picture, PICTURE_SIDE } from '../ui/picture.ts';
import type { Point } from './geometry.ts';
import type { Brush } from './sprites.ts';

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
