import { look } from '../theme.ts';
import { type Box, type Disc, grow, type Point } from './geometry.ts';
import type { Pen } from './pen.ts';
import { type Brush, sprite } from './sprites.ts';

export function fillRounded(brush: Brush, box: Box, radius: number, fill: string | CanvasGradient): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
  brush.fillStyle = fill;
  brush.fill();
}

export function strokeRounded(brush: Brush, box: Box, radius: number, colour: string, width: number): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
  Object.assign(brush, { strokeStyle: colour, lineWidth: width });
  brush.stroke();
}

export function fillDisc(brush: Brush, { x, y, radius }: Disc, fill: string | CanvasGradient): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = fill;
  brush.fill();
}

/** A disc around (0, 0) whose colours run from its middle to its rim. */
export function paintGlow(brush: Brush, radius: number, ...colours: string[]): void {
  fillDisc(
    brush,
    { x: 0, y: 0, radius },
    withStops(brush.createRadialGradient(0, 0, 0, 0, 0, radius), colours),
  );
}

/** A round-ended line through some points. */
export function strokeThrough(brush: Brush, points: readonly Point[], colour: string, width: number): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
  Object.assign(brush, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.stroke();
}

/** Spreads colours evenly over a gradient. */
export function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** From the top of a box to its bottom. */
export function gradientDown(brush: Brush, box: Box, ...colours: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(0, box.y, 0, box.y + box.height), colours);
}

/** A colour mixed with white (above 0) or with black (below 0), up to 1 either way. */
export const shade = (colour: string, amount: number) =>
  `color-mix(in srgb, ${colour}, ${amount > 0 ? 'white' : 'black'} ${Math.abs(amount) * 100}%)`;

/** A tile with thickness and a soft shadow, inside `box`. Returns its top face. */
export function paintSlab(
  brush: Brush,
  box: Box,
  colours: { top: string; bottom: string; edge: string },
): Box {
  const radius = box.width * 0.15;
  const face = { ...box, height: box.height - Math.max(1, Math.round(box.height * 0.085)) };
  brush.save();
  Object.assign(brush, {
    shadowColor: look.palette.shadow,
    shadowBlur: box.width * 0.09,
    shadowOffsetY: box.width * 0.045,
  });
  fillRounded(brush, box, radius, colours.edge);
  brush.restore();
  fillRounded(brush, face, radius, gradientDown(brush, face, colours.top, colours.bottom));
  const line = Math.max(1, Math.round(box.width / 60));
  strokeRounded(brush, grow(face, -line / 2), radius, '#ffffff8c', line);
  return face;
}

/** The sunken ground under a board. It is a small sprite stretched between its corners: a curve that a patch cuts is smoothed differently. */
export function drawWell(pen: Pen, { x, y, width, height }: Box, wanted: number): void {
  const { well, line } = look.palette;
  const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
  const radius = Math.max(1, Math.floor(Math.min(wanted, width / 2 - 1, height / 2 - 1)));
  const side = 2 * radius + 1;
  const { image } = sprite('well', side, side, (brush) => {
    const box = { x: 0, y: 0, width: side, height: side };
    fillRounded(brush, box, radius, well);
    strokeRounded(brush, grow(box, -0.5), radius, line, 1);
  });
  const thirds = (from: number, to: number) => [
    [0, radius, from, radius],
    [radius, 1, from + radius, to - from - 2 * radius],
    [radius + 1, radius, to - radius, radius],
  ];
  pen.shape(
    { x: left, y: top, width: right - left, height: bottom - top },
    `well ${well} ${radius}`,
    (brush) => {
      brush.imageSmoothingEnabled = false;
      for (const [sx, sw, dx, dw] of thirds(left, right))
        for (const [sy, sh, dy, dh] of thirds(top, bottom))
          brush.drawImage(image, sx, sy, sw, sh, dx, dy, dw, dh);
    },
  );
}

/** Four corners around a box: the keyboard's cursor. */
export function drawCursor(pen: Pen, box: Box): void {
  const { text, background } = look.palette;
  const [arm, width] = [box.width * 0.26, Math.max(2, box.width * 0.06)];
  pen.shape(grow(box, width), `cursor ${text}`, (brush) => {
    for (const [across, down] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]) {
      const [x, y] = [box.x + across * box.width, box.y + down * box.height];
      const corner = [
        { x: x + (across ? -arm : arm), y },
        { x, y },
        { x, y: y + (down ? -arm : arm) },
      ];
      strokeThrough(brush, corner, background, width * 2);
      strokeThrough(brush, corner, text, width);
    }
  });
}
