import type { Size } from '../../../src-core/grid.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';

/** The board, with room for a hint's arrow on every side, the ladder on its left and a caption below. */
export function fitBoard(area: Area, size: Size): CellGrid {
  const [beside, top, bottom] = [0.27, 0.075, 0.135].map((share) => share * size.columns);
  return new CellGrid(area, size, { margin: { left: beside, right: beside, top, bottom }, largest: 1 });
}

/** How far the tray reaches beyond the cells. */
export const rimOf = (grid: CellGrid) => Math.round(grid.width * 0.018);
