import { clamp } from '../../../src-core/grid.ts';
import { fillRounded, paintGlow, shade } from '../../board/art.ts';
import { type Box, grow, middleOf, type Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import type { Layout } from './layout.ts';

const COURTS = {
  dark: { floor: '#0b1c42', line: '#172f63', wall: '#24407e' },
  light: { floor: '#f3f7fe', line: '#dbe6f8', wall: '#35559c' },
};
const court = () => COURTS[look.palette.name === 'dark' ? 'dark' : 'light'];
const SQUARES = { across: 16, down: 10 };

/** Plain rectangles, since a few dozen balls have most of the floor repainted on every frame. */
function drawFloor(pen: Pen, { floor, wall }: Layout): void {
  const line = Math.max(1, Math.round(wall / 10));
  pen.shape(floor, `dodge floor ${court().floor}`, (brush) => {
    const { x, y, width, height } = floor;
    brush.fillStyle = court().floor;
    brush.fillRect(x, y, width, height);
    brush.fillStyle = court().line;
    for (let column = 1; column < SQUARES.across; column++)
      brush.fillRect(x + Math.round((width * column) / SQUARES.across), y, line, height);
    for (let row = 1; row < SQUARES.down; row++)
      brush.fillRect(x, y + Math.round((height * row) / SQUARES.down), width, line);
  });
}

/** The whole wall, in the board's pixels. Its stripes say that it is not to be touched. */
function paintWall(brush: Brush, { floor, wall }: Layout): void {
  const outer = grow(floor, wall);
  fillRounded(brush, outer, wall, shade(court().wall, -0.3));
  fillRounded(brush, grow(outer, -wall / 8), wall * 0.9, court().wall);
  brush.save();
  brush.beginPath();
  const band = grow(floor, Math.round(wall * 0.72));
  brush.roundRect(band.x, band.y, band.width, band.height, wall * 0.7);
  brush.clip();
  brush.beginPath();
  for (let x = outer.x - outer.height; x < outer.x + outer.width; x += 2.4 * wall) {
    brush.moveTo(x, outer.y + outer.height);
    brush.lineTo(x + outer.height, outer.y);
  }
  Object.assign(brush, { strokeStyle: look.palette.accent, lineWidth: wall * 0.8 });
  brush.stroke();
  brush.restore();
  fillRounded(brush, grow(floor, Math.ceil(wall * 0.16)), wall * 0.16, shade(court().wall, -0.45));
}

export function drawArena(pen: Pen, layout: Layout): void {
  const { floor, wall } = layout;
  const { x, y, width, height } = grow(floor, wall);
  const sides: Box[] = [
    { x, y, width, height: wall },
    { x, y: y + height - wall, width, height: wall },
    { x, y: floor.y, width: wall, height: floor.height },
    { x: x + width - wall, y: floor.y, width: wall, height: floor.height },
  ];
  drawFloor(pen, layout);
  sides.forEach((side, index) => {
    const strip = sprite(`dodge wall ${index} ${width}`, side.width, side.height, (brush) => {
      brush.translate(-side.x, -side.y);
      paintWall(brush, layout);
    });
    pen.sprite(strip, middleOf(side));
  });
}

/** A wall glows where the square comes close to it. */
export function drawWallGlow(pen: Pen, { floor }: Layout, square: Point): void {
  const reach = Math.round(floor.height * 0.13);
  const glow = sprite('dodge glow', 2 * reach, 2 * reach, (brush) => {
    brush.translate(reach, reach);
    paintGlow(brush, reach, ...['b0', '48', '12', '00'].map((alpha) => HUES.red + alpha));
  });
  const feet = [
    ...[floor.x, floor.x + floor.width].map((x) => ({ x, y: square.y })),
    ...[floor.y, floor.y + floor.height].map((y) => ({ x: square.x, y })),
  ];
  pen.within(floor, () => {
    for (const foot of feet) {
      const gap = Math.abs(foot.x - square.x) + Math.abs(foot.y - square.y);
      pen.sprite(glow, foot, { alpha: clamp(1.4 - gap / reach, 0, 1) });
    }
  });
}
