import type { Point } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';

/** `angle` runs clockwise from straight up. */
export const polar = (radius: number, angle: number): Point => ({
  x: radius * Math.sin(angle),
  y: -radius * Math.cos(angle),
});

/** Corners evenly around a circle, the first at the top; they take turns among the `radii`. */
export const corners = (count: number, ...radii: number[]): Point[] =>
  Array.from({ length: count }, (_, index) =>
    polar(radii[index % radii.length], (2 * Math.PI * index) / count),
  );

/** A whole outline from its right half, listed from the top down. */
export const mirrored = (...half: [x: number, y: number][]): Point[] => [
  ...half.map(([x, y]) => ({ x, y })),
  ...half.toReversed().flatMap(([x, y]) => (x > 0 ? [{ x: -x, y }] : [])),
];

export const scaled = (points: readonly Point[], by: number): Point[] =>
  points.map(({ x, y }) => ({ x: x * by, y: y * by }));

export function trace(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
  brush.closePath();
}

export function fillPolygon(brush: Brush, points: readonly Point[], fill: string | CanvasGradient): void {
  trace(brush, points);
  brush.fillStyle = fill;
  brush.fill();
}
