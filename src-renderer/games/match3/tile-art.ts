import type { Tile } from '../../../src-core/games/match3/tiles.ts';
import { fillDisc, fillRounded, paintGlow, shade, strokeThrough, withStops } from '../../board/art.ts';
import type { Point } from '../../board/geometry.ts';
import type { Pen, Pose } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES, look, RAINBOW } from '../../theme.ts';
import { gemOf, paintGem, paintGlint } from './gems.ts';
import { corners, fillPolygon, polar } from './polygons.ts';
import { paintIce, THING_ART } from './thing-art.ts';

/** A square sprite for cells of `size`, painted around (0, 0) in half cells. It reaches out to `radius`. */
export function cellSprite(key: string, size: number, radius: number, paint: (brush: Brush) => void) {
  const half = Math.ceil((size * radius) / 2);
  return sprite(`match3 ${key} ${size}`, 2 * half, 2 * half, (brush) => {
    brush.translate(half, half);
    brush.scale(size / 2, size / 2);
    paint(brush);
  });
}

function paintStripes(brush: Brush, colour: string, down: boolean): void {
  brush.save();
  if (down) brush.rotate(Math.PI / 2);
  for (const y of [-0.36, 0, 0.36]) {
    fillRounded(brush, { x: -1, y: y - 0.11, width: 2, height: 0.22 }, 0, shade(colour, -0.4));
    fillRounded(brush, { x: -1, y: y - 0.07, width: 2, height: 0.14 }, 0, '#ffffff');
  }
  brush.restore();
}

const tileSprite = ({ kind, power, thing }: Tile, size: number, lit: boolean) =>
  cellSprite(`tile ${kind} ${power} ${thing} ${lit}`, size, 1, (brush) => {
    if (power === 'bomb') brush.scale(0.84, 0.84);
    if (power === 'rainbow') brush.scale(0.58, 0.58);
    if (kind > 0)
      paintGem(brush, kind, () => {
        if (power === 'row' || power === 'column')
          paintStripes(brush, gemOf(kind).colour, power === 'column');
        if (power === 'bomb') paintGlow(brush, 0.6, '#ffffff', '#fff3c499', '#fff3c400');
        if (lit) paintGlow(brush, 1.2, '#ffffff80', '#ffffff26', '#ffffff00');
      });
    if (thing) THING_ART[thing]?.(brush);
  });

export const iceSprite = (layers: number, size: number) =>
  cellSprite(`ice ${layers}`, size, 1, (brush) => paintIce(brush, layers));

const arrowSprite = (kind: number, size: number, angle: number) =>
  cellSprite(`arrow ${kind} ${angle}`, size, 0.36, (brush) => {
    brush.rotate(angle);
    const chevron = [polar(0.23, -1.9), polar(0.1, 0), polar(0.23, 1.9)];
    strokeThrough(brush, chevron, shade(gemOf(kind).colour, -0.6), 0.2);
    strokeThrough(brush, chevron, '#ffffff', 0.11);
  });

const flameSprite = (size: number) =>
  cellSprite('flame', size, 1.12, (brush) => {
    fillPolygon(brush, corners(24, 1.1, 0.76), HUES.red);
    fillPolygon(brush, corners(24, 1.02, 0.72), HUES.orange);
    fillPolygon(brush, corners(24, 0.62, 0.88), HUES.yellow);
    paintGlow(brush, 0.8, '#ffffff', '#fff3c4', '#fff3c400');
  });

const wheelSprite = (size: number) =>
  cellSprite('wheel', size, 1, (brush) => {
    const hues = withStops(brush.createConicGradient(0, 0, 0), [...RAINBOW, RAINBOW[0]]);
    fillDisc(brush, { x: 0, y: 0, radius: 0.94 }, '#ffffff');
    fillDisc(brush, { x: 0, y: 0, radius: 0.89 }, hues);
    fillDisc(brush, { x: 0, y: 0, radius: 0.64 }, look.palette.ink);
    for (const point of corners(5, 0.77)) paintGlint(brush, point, 0.22);
  });

export interface TilePose extends Pose {
  readonly lit?: boolean;
}

/** A tile in a cell of `size`. A line's arrows push outward, a bomb's flames throb and a rainbow's wheel turns. */
export function drawTile(pen: Pen, tile: Tile, centre: Point, size: number, pose: TilePose = {}): void {
  const { kind, power } = tile;
  const { scale = 1, alpha, lit = false } = pose;
  const seconds = look.reducedMotion ? 0 : pen.now / 1000;
  if (power) pen.idle();
  if (power === 'bomb') {
    const throb = 0.96 + 0.06 * Math.sin(seconds * 7);
    pen.sprite(flameSprite(size), centre, { alpha, scale: scale * throb, turn: -seconds * 0.5 });
  }
  if (power === 'rainbow') pen.sprite(wheelSprite(size), centre, { alpha, scale, turn: seconds * 1.8 });
  pen.sprite(tileSprite(tile, size, lit), centre, pose);
  if (power !== 'row' && power !== 'column') return;
  for (const quarters of power === 'row' ? [1, 3] : [0, 2]) {
    const angle = (quarters * Math.PI) / 2;
    const out = polar(size * scale * (0.42 + 0.035 * Math.sin(seconds * 6)), angle);
    pen.sprite(
      arrowSprite(kind, size, angle),
      { x: centre.x + out.x, y: centre.y + out.y },
      { alpha, scale },
    );
  }
}
