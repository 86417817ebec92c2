import { fillDisc, fillRounded, paintSlab, strokeRounded, strokeThrough } from '../../board/art.ts';
import { boxAround, type CellGrid, distance, grow, type Point } from '../../board/geometry.ts';
import { paintText, type Pen } from '../../board/pen.ts';
import { type Sprite, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import type { Face } from './faces.ts';

/** A tile's height over its width. */
export const TILE_ASPECT = 1.12;

/** Below this many CSS pixels, faces are drawn to be told apart by colour and outline. */
const SMALL = 36;

export type Finish = 'plain' | 'hovered' | 'chosen';
export type Marker = 'hint' | 'unproven' | 'twin' | 'blocker' | 'guide';

/** The tile's own box inside a sprite that has room around it for its shadow or glow. */
export function measure({ cellWidth, cellHeight }: CellGrid, room: number) {
  const gap = Math.max(1, Math.round(cellWidth * 0.03));
  const pad = Math.ceil(cellWidth * room);
  const box = grow({ x: pad, y: pad, width: cellWidth, height: cellHeight }, -gap);
  return { box, width: cellWidth + 2 * pad, height: cellHeight + 2 * pad };
}

export function tileSprite(grid: CellGrid, face: Face, finish: Finish): Sprite {
  const { box, width, height } = measure(grid, 0.1);
  const { ivory, ivoryShade, ivoryEdge } = look.palette;
  const blank = sprite(`tile ${finish}`, width, height, (brush) => {
    const colours = {
      plain: { top: ivory, bottom: ivoryShade, edge: ivoryEdge },
      hovered: { top: '#ffffff', bottom: '#fff6d8', edge: '#e0c680' },
      chosen: { top: '#fff6cf', bottom: '#ffd970', edge: '#d9951a' },
    };
    paintSlab(brush, box, colours[finish]);
  });
  return sprite(`tile ${finish} ${face.key}`, width, height, (brush) => {
    brush.drawImage(blank.image, 0, 0);
    face.paint(
      brush,
      { x: width / 2, y: box.y + box.height * 0.46 },
      box.width * 0.8,
      grid.cellWidth < SMALL * devicePixelRatio,
    );
  });
}

/** A frame around a tile. Each differs in shape as well as in colour. */
export function markerSprite(grid: CellGrid, marker: Marker | 'chosen'): Sprite {
  const { box, width, height } = measure(grid, 0.26);
  const colour = {
    chosen: '#ffb61f',
    hint: '#12b5ff',
    unproven: '#12b5ff',
    guide: '#14c46a',
    twin: HUES.purple,
    blocker: HUES.red,
  }[marker];
  const badge = { chosen: '', hint: '!', unproven: '?', guide: '✓', twin: '=', blocker: '×' }[marker];
  return sprite(`marker ${marker}`, width, height, (brush) => {
    const line = Math.max(2, box.width * 0.07);
    if (badge && marker !== 'guide') fillRounded(brush, box, box.width * 0.15, `${colour}47`);
    brush.save();
    Object.assign(brush, { shadowColor: colour, shadowBlur: box.width * 0.2 });
    if (marker === 'unproven') brush.setLineDash([line * 2, line * 1.3]);
    strokeRounded(brush, box, box.width * 0.15, colour, line);
    brush.restore();
    if (!badge) return;
    const corner = { x: box.x + box.width * 0.92, y: box.y + box.width * 0.08 };
    fillDisc(brush, { ...corner, radius: box.width * 0.19 }, colour);
    paintText(brush, badge, corner, { size: box.width * 0.31, colour: '#fff' });
  });
}

/** The first `share` of a line, by length. */
function partOf(points: readonly Point[], share: number): Point[] {
  const lengths = points.slice(1).map((point, index) => distance(points[index], point));
  let left = share * lengths.reduce((sum, length) => sum + length);
  const part = [points[0]];
  for (const [index, length] of lengths.entries()) {
    const [from, to, t] = [points[index], points[index + 1], Math.min(1, left / length)];
    if (t > 0) part.push({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });
    left -= length;
  }
  return part;
}

/** A path's corners on the canvas. In the margin it keeps close to the board. */
export const cornersOf = (grid: CellGrid, points: readonly (readonly [number, number])[]): Point[] => {
  const near = (place: number, count: number) => Math.min(count - 0.2, Math.max(-0.8, place - 1));
  return points.map(([row, column]) => grid.at(near(row, grid.rows), near(column, grid.columns)));
};

interface Stroke {
  readonly share?: number;
  readonly alpha?: number;
  readonly blocked?: boolean;
}

/** A glowing line, or a broken red one for a way that is blocked. */
export function drawPath(
  pen: Pen,
  corners: readonly Point[],
  cell: number,
  { share = 1, alpha = 1, blocked }: Stroke = {},
) {
  const points = partOf(corners, share);
  const width = Math.max(3, cell * 0.1);
  const passes: [string, number][] = blocked
    ? [
        ['#ffffff', 1.3],
        [HUES.red, 0.8],
      ]
    : [
        ['#ffb61f38', 3.2],
        ['#ffb61f66', 2],
        [look.palette.name === 'dark' ? '#ffb61f' : '#e07800', 1.15],
        ['#fffbe6', 0.45],
      ];
  // One stamp for each segment, so that the tiles inside a wide U are not painted again.
  for (const [colour, thickness] of passes) {
    points.slice(1).forEach((to, index) => {
      const ends = [points[index], to];
      const paint: Parameters<Pen['shape']>[2] = (brush) => {
        if (blocked) brush.setLineDash([width, width * 2.2]);
        strokeThrough(brush, ends, colour, width * thickness);
      };
      pen.shape(boxAround(ends, width * thickness), `path ${colour}`, paint, alpha);
    });
  }
}
