import { fillRounded, gradientDown, shade, strokeRounded } from '../../board/art.ts';
import { type CellGrid, grow, middleOf } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { sprite } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { RIM } from './layout.ts';

/** Dark in both themes, as bright blocks, their ghosts and their sparks are read at a glance only against that. */
const GROUND = ['#081532', '#0f2454'];
const LINES = '#7ea6f51c';

/** The ground and rim of the field. In `danger` the rim thickens, and the top glows. */
export function drawField(pen: Pen, grid: CellGrid, danger: boolean): void {
  const { cellWidth: cell, x, y, width, height } = grid;
  const [rim, radius] = [grow(grid, Math.round(cell * RIM)), cell * 0.3];
  const line = Math.max(1, Math.round(cell * (danger ? 0.14 : 0.06)));
  const ground = danger ? [shade(HUES.red, -0.62), GROUND[0], GROUND[0], GROUND[1], GROUND[1]] : GROUND;
  const box = grow(rim, line);
  const field = sprite(`blocks field ${danger}`, box.width, box.height, (brush) => {
    brush.translate(-box.x, -box.y);
    fillRounded(brush, rim, radius, gradientDown(brush, rim, ...ground));
    strokeRounded(brush, rim, radius, danger ? HUES.red : shade(HUES.blue, -0.15), line);
    brush.fillStyle = LINES;
    for (let column = 1; column < grid.columns; column++) brush.fillRect(x + column * cell - 1, y, 1, height);
    for (let row = 1; row < grid.rows; row++) brush.fillRect(x, y + row * cell - 1, width, 1);
  });
  pen.sprite(field, middleOf(box));
}
