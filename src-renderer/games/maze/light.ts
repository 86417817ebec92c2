import { clamp } from '../../../src-core/grid.ts';
import { withStops } from '../../board/art.ts';
import type { Box, CellGrid, Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Sprite, sprite } from '../../board/sprites.ts';
import { fillBox, NIGHT } from './stone-art.ts';

/** How much of what has been seen the night covers. */
const DUSK = 0.66;
/** The light's radius changes in steps of this many cells, so that its sprite lasts a few paces. */
const GRAIN = 0.125;

/** Warm in the middle, and as dark at its rim and in its corners as the rest of the map. */
const poolSprite = (radius: number): Sprite =>
  sprite('maze light', 2 * radius, 2 * radius, (brush) => {
    const dusk = NIGHT + Math.round(DUSK * 255).toString(16);
    const colours = ['#ffcf7048', '#ffb04a2c', '#c9701c1c', '#2a14142c', '#0a0e2878', dusk];
    brush.fillStyle = withStops(
      brush.createRadialGradient(radius, radius, 0, radius, radius, radius),
      colours,
    );
    brush.fillRect(0, 0, 2 * radius, 2 * radius);
  });

/** The parts of `box` that lie outside `hole`. */
function around(box: Box, hole: Box): Box[] {
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const [x1, x2] = [hole.x, hole.x + hole.width].map((x) => clamp(x, box.x, right));
  const [y1, y2] = [hole.y, hole.y + hole.height].map((y) => clamp(y, box.y, bottom));
  if (x1 === x2 || y1 === y2) return [box];
  return [
    { ...box, height: y1 - box.y },
    { ...box, y: y2, height: bottom - y2 },
    { x: box.x, y: y1, width: x1 - box.x, height: y2 - y1 },
    { x: x2, y: y1, width: right - x2, height: y2 - y1 },
  ];
}

/** Dims `cells`, except around the lamp. Each is dimmed by itself, so that a step repaints only what is near. */
export function drawLight(
  pen: Pen,
  grid: CellGrid,
  cells: readonly number[],
  lamp: Point,
  reach: number,
): void {
  const radius = Math.round(Math.round(reach / GRAIN) * GRAIN * grid.cellWidth);
  const centre = { x: Math.round(lamp.x), y: Math.round(lamp.y) };
  const pool = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
  for (const cell of cells)
    for (const part of around(grid.around(grid.centre(cell)), pool)) fillBox(pen, part, NIGHT, DUSK);
  if (radius > 0) pen.sprite(poolSprite(radius), centre);
}
