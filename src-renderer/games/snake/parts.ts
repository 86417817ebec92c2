import { type Box, type CellGrid, contains, grow, middleOf } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import type { Brush } from '../../board/sprites.ts';

/** A piece of the snake. It is painted in units of a cell, from the centre of `cell`, and only within `extent`. */
interface Part {
  readonly cell: number;
  readonly extent: Box;
  readonly key: string;
  readonly paint: (brush: Brush) => void;
}

/** On a board that wraps around, what sticks out over one edge shows at the other. */
export function drawPart(pen: Pen, grid: CellGrid, wraps: boolean, { cell, extent, key, paint }: Part): void {
  const side = grid.cellWidth;
  const [width, height] = [extent.width * side, extent.height * side];
  const centre = grid.centre(cell);
  const laps = wraps ? [-1, 0, 1] : [0];
  for (const x of laps.map((across) => centre.x + across * grid.width)) {
    for (const y of laps.map((down) => centre.y + down * grid.height)) {
      const box = { x: x + extent.x * side, y: y + extent.y * side, width, height };
      if (!contains(grow(grid, Math.max(width, height) / 2), middleOf(box))) continue;
      pen.shape(box, key, (brush) => {
        brush.transform(side, 0, 0, side, x, y);
        paint(brush);
      });
    }
  }
}
