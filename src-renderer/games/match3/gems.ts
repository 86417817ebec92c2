import { type Phrase, phrase } from '../../../src-core/text.ts';
import { gradientDown, shade } from '../../board/art.ts';
import type { Point } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { type Picture, PICTURE_SIDE } from '../../ui/picture.ts';
import { corners, fillPolygon, mirrored, polar, scaled, trace } from './polygons.ts';

interface Gem {
  readonly name: Phrase;
  /** Its colour alone, for a goal, which has its picture beside it. */
  readonly hue: Phrase;
  /** As `#rrggbb`, so that an alpha can be appended. */
  readonly colour: string;
  /** Clockwise around (0, 0), where 1 is half a cell. */
  readonly outline: readonly Point[];
  /** How far below the cell's centre (0, 0) lies, for a shape that is heavier at the bottom. */
  readonly drop?: number;
}

const GEMS: readonly Gem[] = [
  {
    name: phrase('红色方形', 'Red square'),
    hue: phrase('红', 'Red'),
    colour: HUES.red,
    outline: mirrored([0.5, -0.72], [0.72, -0.5], [0.72, 0.5], [0.5, 0.72]),
  },
  {
    name: phrase('黄色菱形', 'Yellow diamond'),
    hue: phrase('黄', 'Yellow'),
    colour: HUES.yellow,
    outline: mirrored([0, -0.88], [0.78, 0], [0, 0.88]),
  },
  {
    name: phrase('绿色六边形', 'Green hexagon'),
    hue: phrase('绿', 'Green'),
    colour: HUES.green,
    outline: corners(6, 0.85),
  },
  {
    name: phrase('蓝色水滴', 'Blue drop'),
    hue: phrase('蓝', 'Blue'),
    colour: HUES.blue,
    outline: mirrored([0, -1.04], [0.48, -0.46], [0.67, 0], [0.58, 0.42], [0.23, 0.68]),
    drop: 0.16,
  },
  {
    name: phrase('紫色三角形', 'Purple triangle'),
    hue: phrase('紫', 'Purple'),
    colour: HUES.purple,
    outline: mirrored([0.09, -0.98], [0.87, 0.38], [0.78, 0.54]),
    drop: 0.2,
  },
  {
    name: phrase('白色圆形', 'White circle'),
    hue: phrase('白', 'White'),
    colour: '#dfe8f5',
    outline: corners(12, 0.79),
  },
];

export const gemOf = (kind: number): Gem => GEMS[kind - 1];

/** The flat top of a gem, as a share of its outline. */
const TABLE = 0.56;
const LIGHT = polar(1, -0.6);

/** From 1 for an edge that faces the light to -1 for one that faces away. */
function lightOn(from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (dy * LIGHT.x - dx * LIGHT.y) / Math.hypot(dx, dy);
}

/** Each edge slopes up to the table in three facets, which catch the light a little differently. */
function paintFacets(brush: Brush, { colour, outline }: Gem, table: readonly Point[]): void {
  outline.forEach((from, index) => {
    const next = (index + 1) % outline.length;
    const to = outline[next];
    const light = lightOn(from, to);
    const tone = (extra: number) => shade(colour, light * (light > 0 ? 0.5 : 0.36) + extra);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    fillPolygon(brush, [from, to, table[next], table[index]], tone(-0.1));
    fillPolygon(brush, [middle, to, table[next]], tone(-0.02));
    fillPolygon(brush, [middle, table[next], table[index]], tone(0.09));
  });
}

function paintTable(brush: Brush, colour: string, table: readonly Point[]): void {
  const span = { x: 0, y: -TABLE, width: 0, height: 2 * TABLE };
  fillPolygon(brush, table, gradientDown(brush, span, shade(colour, -0.14), colour, shade(colour, 0.42)));
  Object.assign(brush, { strokeStyle: '#ffffff80', lineWidth: 0.025 });
  brush.stroke();
  brush.save();
  brush.clip();
  brush.beginPath();
  brush.ellipse(-0.3, -0.46, 0.8, 0.44, -0.55, 0, 2 * Math.PI);
  brush.fillStyle = '#ffffff47';
  brush.fill();
  brush.restore();
}

/** A gem with plain facets, for the page. */
function pictureOf({ name, colour, outline, drop = 0 }: Gem): Picture {
  const place = (share: number) => ((1 + share) * PICTURE_SIDE) / 2;
  const path = (points: readonly Point[]) =>
    `M${points.map(({ x, y }) => `${place(x).toFixed(1)} ${place(y + drop).toFixed(1)}`).join('L')}Z`;
  const table = scaled(outline, TABLE);
  const facets = outline.map((from, index) => {
    const next = (index + 1) % outline.length;
    const tone = shade(colour, Math.round(40 * lightOn(from, outline[next])) / 100);
    return [tone, path([from, outline[next], table[next], table[index]])] as const;
  });
  return {
    name,
    layers: [
      [shade(colour, -0.6), path(scaled(outline, 1.1))],
      ...facets,
      [shade(colour, 0.12), path(table)],
    ],
  };
}

export const GEM_PICTURES = GEMS.map(pictureOf);

export function paintGlint(brush: Brush, { x, y }: Point, radius: number): void {
  const points = corners(8, radius, radius * 0.22).map((point) => ({ x: x + point.x, y: y + point.y }));
  fillPolygon(brush, points, '#ffffff');
}

/** Paints a cut gem around (0, 0), where 1 is half a cell. `overlay` paints on it, cut off at its outline. */
export function paintGem(brush: Brush, kind: number, overlay?: () => void): void {
  const gem = gemOf(kind);
  const { colour, outline, drop = 0 } = gem;
  const table = scaled(outline, TABLE);
  const pixels = brush.getTransform().a;
  brush.save();
  brush.translate(0, drop);
  trace(brush, outline);
  Object.assign(brush, { strokeStyle: shade(colour, -0.6), lineWidth: 0.09, lineJoin: 'round' });
  Object.assign(brush, { shadowColor: '#020a1f66', shadowBlur: pixels * 0.08, shadowOffsetY: pixels * 0.05 });
  brush.stroke();
  brush.shadowColor = 'transparent';
  fillPolygon(brush, outline, colour);
  paintFacets(brush, gem, table);
  paintTable(brush, colour, table);
  const brightest = table.reduce((a, b) => ((b.x - a.x) * LIGHT.x + (b.y - a.y) * LIGHT.y > 0 ? b : a));
  paintGlint(brush, brightest, 0.2);
  trace(brush, outline);
  brush.clip();
  brush.translate(0, -drop);
  overlay?.();
  brush.restore();
}
