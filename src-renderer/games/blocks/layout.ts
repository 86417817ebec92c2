import { COLUMNS, VISIBLE_ROWS } from '../../../src-core/games/blocks/field.ts';
import { type Area, CellGrid, type Point } from '../../board/geometry.ts';

// Lengths here are in cells.

/** The trays beside the field: their width, their gap from it, and the heights of a title and of a piece's slot. */
export const TRAY = { width: 4.4, gap: 0.7, title: 1.1, slot: 2.6 };
/** How far the ground reaches beyond the cells. */
export const RIM = 0.16;

export type Side = 'left' | 'right';

/** Room is left above for the two rows in which pieces appear. */
export function gridFor(area: Area): CellGrid {
  const side = TRAY.width + TRAY.gap + 0.4;
  const margin = { left: side, right: side, top: 2.1, bottom: 0.4 };
  return new CellGrid(area, { columns: COLUMNS, rows: VISIBLE_ROWS }, { margin });
}

/** The centre of a cell of the field, whose rows count up from the floor. */
export const centreOf = (grid: CellGrid, x: number, y: number): Point => grid.at(grid.rows - 1 - y, x);

/** A point in line with the trays, `down` from the top of the field. */
export function beside(grid: CellGrid, side: Side, down: number): Point {
  const out = TRAY.gap + TRAY.width / 2;
  return grid.at(down - 0.5, (side === 'left' ? -out : grid.columns + out) - 0.5);
}

export const slotCentre = (grid: CellGrid, side: Side, slot: number): Point =>
  beside(grid, side, TRAY.title + TRAY.slot * (slot + 0.5));
