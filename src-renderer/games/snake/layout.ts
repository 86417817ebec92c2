import type { Size } from '../../../src-core/grid.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';

/** The thickness of the wall, in cells. */
export const WALL = 0.44;

/** The board, with room for its wall and for the line under it that says how to start. */
export function fitBoard(area: Area, size: Size): CellGrid {
  const margin = WALL + size.rows * 0.02;
  return new CellGrid(area, size, {
    margin: { left: margin, right: margin, top: margin, bottom: margin + size.rows * 0.02 },
  });
}
