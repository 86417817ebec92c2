import { COLUMNS, VISIBLE_ROWS } from '../../../src-core/games/blocks/field.ts';
import { drawWell, gradientDown, strokeRounded } from '../../board/art.ts';
import { type Area, CellGrid, grow } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';

/** In cells: the width of the trays beside the well, and the gap between. */
export const TRAY = { width: 4.4, gap: 0.7 };

/** Room is left above for the two rows in which pieces appear. */
export function gridFor(area: Area): CellGrid {
  const side = TRAY.width + TRAY.gap + 0.4;
  const margin = { left: side, right: side, top: 2.1, bottom: 0.4 };
  return new CellGrid(area, { columns: COLUMNS, rows: VISIBLE_ROWS }, { margin });
}

/** The ground and rim of the field. In `danger` the rim thickens, and a glow hangs from the top. */
export function drawField(pen: Pen, grid: CellGrid, danger: boolean): void {
  const { cellWidth: cell, x, y, width, height } = grid;
  const { palette } = look;
  const [rim, radius] = [grow(grid, Math.round(cell * 0.16)), cell * 0.3];
  const line = Math.max(1, Math.round(cell * (danger ? 0.13 : 0.05)));
  drawWell(pen, rim, radius);
  pen.shape(grow(rim, line), `field ${palette.name} ${danger}`, (brush) => {
    if (danger) {
      const glow = { x, y, width, height: cell * 4 };
      brush.fillStyle = gradientDown(brush, glow, `${palette.danger}47`, `${palette.danger}00`);
      brush.fillRect(x, y, width, glow.height);
    }
    strokeRounded(brush, rim, radius, danger ? palette.danger : `${palette.muted}80`, line);
    Object.assign(brush, { fillStyle: palette.line, globalAlpha: 0.55 });
    for (let column = 1; column < grid.columns; column++) brush.fillRect(x + column * cell - 1, y, 1, height);
    for (let row = 1; row < grid.rows; row++) brush.fillRect(x, y + row * cell - 1, width, 1);
  });
}
