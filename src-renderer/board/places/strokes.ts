import { Random } from '../../../src-core/random.ts';
import { fillDisc, gradientDown, paintGlow } from '../art.ts';
import type { Brush } from '../sprites.ts';

// What the places are drawn with. A scene is 100 high, and as wide as its canvas's shape makes it.

export interface Canvas {
  readonly brush: Brush;
  readonly width: number;
  /** The first colour by night, and the second by day. */
  readonly tone: (night: string, day: string) => string;
  readonly night: boolean;
}

/** Calls `draw` with numbers from 0 to 1 that are the same each time. */
export function scatter(count: number, seed: number, draw: (a: number, b: number, c: number) => void): void {
  const random = Random.fromSeed(seed);
  const next = () => random.below(1000) / 1000;
  for (let index = 0; index < count; index++) draw(next(), next(), next());
}

export function at({ brush }: Canvas, x: number, y: number, scale: number, draw: () => void, turn = 0): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(turn);
  brush.scale(scale, Math.abs(scale));
  draw();
  brush.restore();
}

export function fill({ brush }: Canvas, path: string, colour: string | CanvasGradient): void {
  brush.fillStyle = colour;
  brush.fill(new Path2D(path));
}

export function line({ brush }: Canvas, path: string, colour: string, lineWidth: number): void {
  Object.assign(brush, { strokeStyle: colour, lineWidth, lineCap: 'round' });
  brush.stroke(new Path2D(path));
}

export function oval(
  { brush }: Canvas,
  x: number,
  y: number,
  across: number,
  down: number,
  colour: string,
): void {
  brush.beginPath();
  brush.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  brush.fillStyle = colour;
  brush.fill();
}

export const fade = ({ brush }: Canvas, y: number, bottom: number, ...colours: string[]) =>
  gradientDown(brush, { x: 0, y, width: 1, height: bottom - y }, ...colours);

/** Everything from `y` down, in a gradient. */
export function wash(canvas: Canvas, y: number, ...colours: string[]): void {
  fill(canvas, `M0 ${y}H${canvas.width}V100H0z`, fade(canvas, y, 100, ...colours));
}

/** `colour` has six digits. */
export function glow(
  canvas: Canvas,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength = '66',
): void {
  at(canvas, x, y, 1, () => paintGlow(canvas.brush, radius, colour + strength, `${colour}1c`, `${colour}00`));
}

/** The moon or the sun. */
export function orb(canvas: Canvas, x: number, y: number, radius: number, colour: string): void {
  glow(canvas, x, y, radius * 4.5, colour);
  fillDisc(canvas.brush, { x, y, radius }, colour);
}

export function stars(canvas: Canvas, depth: number): void {
  if (!canvas.night) return;
  scatter(Math.round(canvas.width * 0.7), 7, (x, y, size) =>
    fillDisc(
      canvas.brush,
      { x: x * canvas.width, y: y * y * depth, radius: 0.07 + size ** 4 * 0.22 },
      '#ffffffb8',
    ),
  );
}

/** A range of rounded hills whose tops lie about `y`. */
export function hills(
  canvas: Canvas,
  y: number,
  height: number,
  span: number,
  seed: number,
  ...colours: string[]
): void {
  let [path, x] = [`M${-span} 100V${y + height}`, -span * 0.7];
  scatter(Math.ceil(canvas.width / span / 0.7) + 2, seed, (wide, high, low) => {
    const [step, top, foot] = [
      span * (0.7 + wide * 0.7),
      y + height * (0.6 * high - 0.3),
      y + height * (0.7 + 0.3 * low),
    ];
    path += `S${x + step * 0.25} ${top} ${x + step * 0.5} ${top}S${x + step * 0.75} ${foot} ${(x += step)} ${foot}`;
  });
  fill(canvas, `${path}V100z`, fade(canvas, y - height * 0.3, Math.min(100, y + height * 2), ...colours));
}

/** An auspicious cloud, with its curl. */
export function cloud(
  canvas: Canvas,
  x: number,
  y: number,
  scale: number,
  colour: string,
  curl: string,
): void {
  at(canvas, x, y, scale, () => {
    fill(
      canvas,
      'M-9 2a2.4 2.4 0 0 1 1-4.6a3.4 3.4 0 0 1 6-2a3.6 3.6 0 0 1 6.4 1.800a2.4 2.4 0 0 1 2.6 2.4Q10 1.2 14 .6Q11 2.4 6 2z',
      colour,
    );
    line(canvas, 'M-5.5 .6a1.5 1.5 0 1 1 2-1.7M-.5 .7a2 2 0 1 1 3-2.300a1 1 0 0 1-1.8 .5', curl, 0.28);
  });
}

/** A hall of some storeys with upswept eaves, standing on (x, y). */
export function hall(
  canvas: Canvas,
  x: number,
  y: number,
  scale: number,
  storeys: number,
  [wall, roof, light]: readonly string[],
): void {
  for (let storey = 0, base = y, size = scale; storey < storeys; storey++, base -= 6.2 * size, size *= 0.8) {
    at(canvas, x, base, size, () => {
      fill(canvas, 'M-6 0V-5H6V0z', wall);
      for (const across of [-4.6, -1, 2.6]) fill(canvas, `M${across} -.8v-2.200a1 1 0 0 1 2 0v2.2z`, light);
      fill(canvas, 'M-10-6.4Q-6-5.4-3.6-8H3.6Q6-5.4 10-6.4Q8.6-4.2 6-4.3H-6Q-8.6-4.2-10-6.4z', roof);
      if (storey === storeys - 1)
        fill(canvas, 'M-3.7-7.9Q-1-8.6-.3-10.4L0-12.5L.3-10.4Q1-8.6 3.7-7.9z', roof);
    });
  }
}

export function lantern(canvas: Canvas, x: number, y: number, scale: number, colour = '#f0483c'): void {
  if (canvas.night) glow(canvas, x, y + 3 * scale, 8 * scale, '#ffb347', '88');
  at(canvas, x, y, scale, () => {
    line(canvas, 'M0 0V9', '#f5c04a', 0.3);
    oval(canvas, 0, 3.4, 3, 2.4, colour);
    oval(canvas, 0, 3.4, 1.8, 2.4, '#ffd27a55');
    oval(canvas, 0, 3.4, 0.7, 2.4, '#ffe9ad77');
    fill(canvas, 'M-1.2 .7h2.4v.7h-2.4zM-1.2 5.4h2.4v.7h-2.4zM-.3 7h.6l.3 2.4h-1.2z', '#f5c04a');
  });
}
