import type { Size } from '../../../src-core/grid.ts';
import { type Area, type Box, CellGrid } from '../../board/geometry.ts';

/** Where a maze lies on a board. Its gauge runs below it. */
export interface Layout {
  readonly grid: CellGrid;
  /** The thickness of the frame around the maze. */
  readonly rim: number;
  readonly gauge: Box;
}

export function fitMaze(area: Area, size: Size): Layout {
  const rim = Math.round(Math.max(6 * area.ratio, Math.min(area.height, area.width / 1.6) * 0.016));
  const height = Math.round(Math.max(24 * area.ratio, 3.6 * rim));
  const room = { ...area, height: area.height - height - rim };
  const margin = (1.3 * rim * size.rows) / Math.max(1, room.height - 2.6 * rim);
  const across = (2.4 * rim * size.columns) / Math.max(1, room.width - 4.8 * rim);
  const grid = new CellGrid(room, size, {
    margin: { top: margin, bottom: margin, left: across, right: across },
    largest: 1,
  });
  const gauge = { x: grid.x, y: grid.y + grid.height + Math.round(1.8 * rim), width: grid.width, height };
  return { grid, rim, gauge };
}
