import { HALF_SIDE } from '../../../src-core/games/dodge/arena.ts';
import { fillDisc, fillRounded, gradientDown, strokeThrough } from '../../board/art.ts';
import { grow, type Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import type { Layout } from './layout.ts';

export type Mood = 'waiting' | 'keen' | 'scared' | 'asleep' | 'dazed';

/** Lines of the face, as x, y, x, y, … in halves of the side. */
const EYE_LINES: Partial<Record<Mood, number[][]>> = {
  asleep: [[-0.17, -0.03, 0, 0.07, 0.17, -0.03]],
  dazed: [
    [-0.14, -0.14, 0.14, 0.14],
    [-0.14, 0.14, 0.14, -0.14],
  ],
};
const SMILE = [-0.17, 0.3, -0.07, 0.39, 0.07, 0.39, 0.17, 0.3];
const MOUTHS: Partial<Record<Mood, number[]>> = {
  waiting: SMILE,
  keen: [-0.13, 0.36, 0.13, 0.36],
  asleep: [-0.05, 0.38, 0.05, 0.38],
  dazed: [-0.24, 0.44, -0.08, 0.34, 0.08, 0.44, 0.24, 0.34],
};

function paintFace(brush: Brush, mood: Mood): void {
  const { ink } = look.palette;
  const stroke = (line: number[], dx = 0, dy = 0) => {
    const points = line.flatMap((x, index) => (index % 2 ? [] : [{ x: x + dx, y: line[index + 1] + dy }]));
    strokeThrough(brush, points, ink, 0.11);
  };
  for (const x of [-0.38, 0.38]) {
    fillDisc(brush, { x: x * 1.5, y: 0.24, radius: 0.15 }, `${HUES.red}58`);
    const lines = EYE_LINES[mood];
    if (lines) for (const line of lines) stroke(line, x, -0.14);
    else {
      fillDisc(brush, { x, y: -0.14, radius: mood === 'scared' ? 0.23 : 0.17 }, ink);
      fillDisc(brush, { x: x - 0.05, y: -0.2, radius: 0.06 }, '#ffffff');
    }
  }
  const mouth = MOUTHS[mood];
  if (mouth) stroke(mouth);
  else fillDisc(brush, { x: 0, y: 0.38, radius: 0.16 }, ink);
}

/** The body is exactly as large as what the rules test. The face slides over it, towards `gaze`. */
export function drawSquare(
  pen: Pen,
  layout: Layout,
  at: Point,
  mood: Mood,
  gaze: Point = { x: 0, y: 0 },
): void {
  const { ivory, ivoryShade, ivoryEdge, ink, shadow } = look.palette;
  const half = Math.round(HALF_SIDE * layout.scale);
  const body = sprite('dodge square', 4 * half, 4 * half, (brush) => {
    const box = { x: half, y: half, width: 2 * half, height: 2 * half };
    const inner = grow(box, -Math.max(1, half * 0.08));
    const top = { ...inner, height: inner.height - half * 0.16 };
    const dark = look.palette.name === 'dark';
    Object.assign(brush, { shadowColor: dark ? '#ffe9a8b0' : shadow, shadowBlur: half * 0.7 });
    fillRounded(brush, box, half * 0.24, dark ? ivoryEdge : ink);
    brush.shadowBlur = 0;
    fillRounded(brush, inner, half * 0.18, ivoryEdge);
    fillRounded(brush, top, half * 0.18, gradientDown(brush, top, ivory, ivoryShade));
  });
  const face = sprite(`dodge face ${mood}`, 2 * half, 2 * half, (brush) => {
    brush.setTransform(half, 0, 0, half, half, half);
    paintFace(brush, mood);
  });
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  pen.sprite(body, { x, y });
  pen.sprite(face, { x: x + gaze.x * half * 0.16, y: y + gaze.y * half * 0.16 });
}

/** Shows where to take hold. */
export function drawHandle(pen: Pen, layout: Layout, at: Point): void {
  const radius = Math.round(HALF_SIDE * layout.scale * 2.3);
  const ring = sprite('dodge handle', 2.2 * radius, 2.2 * radius, (brush) => {
    const dash = (2 * Math.PI * radius) / 24;
    brush.setLineDash([dash, dash]);
    Object.assign(brush, { strokeStyle: look.palette.highlight, lineWidth: radius * 0.06, lineCap: 'round' });
    brush.arc(1.1 * radius, 1.1 * radius, radius, 0, 2 * Math.PI);
    brush.stroke();
  });
  pen.within(layout.floor, () => pen.sprite(ring, at));
}
