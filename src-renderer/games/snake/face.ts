import { fillDisc, strokeThrough } from '../../board/art.ts';
import type { Point } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import type { Skin } from './skin.ts';
import { ahead } from './spine.ts';

export interface Face {
  readonly mood: 'keen' | 'dazed' | 'content';
  /** Where the eyes look, as an angle from straight ahead. */
  readonly gaze: number;
  /** How far the mouth is open and the tongue is out, from 0 to 1. */
  readonly gape: number;
  readonly tongue: number;
}

const EYE = { x: -0.02, y: 0.235, radius: 0.205 };
const MOUTH = '#6b1430';

function paintTongue(brush: Brush, out: number): void {
  const fork = { x: 0.5 + 0.26 * out, y: 0 };
  for (const spread of [-0.6, 0.6])
    strokeThrough(brush, [{ x: 0.53, y: 0 }, fork, ahead(fork, spread, 0.13 * out)], HUES.red, 0.06);
}

function paintMouth(brush: Brush, gape: number): void {
  const [depth, width] = [0.17 * gape, 0.12 + 0.15 * gape];
  brush.beginPath();
  brush.ellipse(0.38, 0, depth, width, 0, 0, 2 * Math.PI);
  brush.fillStyle = MOUTH;
  brush.fill();
  fillDisc(brush, { x: 0.38 + depth * 0.3, y: 0, radius: depth * 0.62 }, HUES.red);
}

function paintEye(brush: Brush, centre: Point, { mood, gaze }: Face, outline: string): void {
  const { ink, ivory } = look.palette;
  const near = (x: number, y: number) => ({ x: centre.x + x, y: centre.y + y });
  fillDisc(brush, { ...centre, radius: EYE.radius }, outline);
  fillDisc(brush, { ...centre, radius: EYE.radius - 0.03 }, ivory);
  if (mood === 'dazed') {
    for (const y of [-0.08, 0.08]) strokeThrough(brush, [near(-0.08, y), near(0.08, -y)], ink, 0.06);
  } else if (mood === 'content') {
    strokeThrough(brush, [near(0.05, -0.09), near(-0.05, 0), near(0.05, 0.09)], ink, 0.06);
  } else {
    const pupil = ahead(centre, gaze, 0.075);
    fillDisc(brush, { ...pupil, radius: 0.105 }, ink);
    fillDisc(brush, { x: pupil.x - 0.025, y: pupil.y - 0.035, radius: 0.032 }, ivory);
  }
}

function paintHorn(brush: Brush, side: number, colour: string, outline: string): void {
  const horn = [
    [-0.2, 0.24],
    [-0.42, 0.36],
    [-0.58, 0.36],
    [-0.42, 0.36],
    [-0.46, 0.5],
  ].map(([x, y]) => ({ x, y: side * y }));
  strokeThrough(brush, horn, outline, 0.15);
  strokeThrough(brush, horn, colour, 0.09);
}

/** Paints the features of a head that is centred on the origin, one unit wide, and points right. */
export function paintFace(brush: Brush, face: Face, { outline, horns }: Skin): void {
  if (face.gape > 0) paintMouth(brush, face.gape);
  else if (face.tongue > 0) paintTongue(brush, face.tongue);
  for (const side of [-1, 1]) {
    if (face.gape === 0) fillDisc(brush, { x: 0.39, y: side * 0.1, radius: 0.028 }, outline);
    if (horns) paintHorn(brush, side, horns, outline);
    paintEye(brush, { x: EYE.x, y: side * EYE.y }, face, outline);
  }
}
