import PICTURES from '../../../assets/pictures/mines.pictures';
import { fillDisc, fillRounded, gradientDown, shade, strokeRounded, strokeThrough } from '../../board/art.ts';
import { type Box, grow, middleOf, type Point } from '../../board/geometry.ts';
import { paintText } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { type Brush, type Sprite, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import type { Face } from './faces.ts';
import type { Role } from './hints.ts';

export type Finish = 'plain' | 'hovered' | 'pressed';

/** From 1 to 8, in the colours that players know, dark enough to read on ivory. */
const NUMBER_COLOURS = [
  '#1c5fd8',
  '#15803d',
  '#d42a35',
  '#4b2aa8',
  '#96400f',
  '#0b7f8a',
  '#1b2b50',
  '#5d6780',
];
const COVER = '#3f7ff0';
const MINE_GROUND = '#ffd9c9';
const ROUNDING = 0.14;

/** A cell's box in a sprite of its own size, less the gap between cells. */
function boxOf(side: number): Box {
  const gap = Math.max(1, Math.round(side * 0.045));
  return { x: gap >> 1, y: gap >> 1, width: side - gap, height: side - gap };
}

/** Points given in shares of a box. */
const within = (box: Box, ...shares: [across: number, down: number][]): Point[] =>
  shares.map(([across, down]) => ({ x: box.x + across * box.width, y: box.y + down * box.height }));

/** A raised cover, or one that is pushed in. Returns its top face. */
function paintCover(brush: Brush, box: Box, finish: Finish): Box {
  const radius = box.width * ROUNDING;
  const depth = Math.max(1, Math.round(box.height * 0.09));
  const colour = shade(COVER, { plain: 0, hovered: 0.22, pressed: -0.25 }[finish]);
  const face = { ...box, y: box.y + (finish === 'pressed' ? depth : 0), height: box.height - depth };
  fillRounded(brush, box, radius, shade(COVER, finish === 'pressed' ? -0.6 : -0.38));
  if (finish === 'pressed') fillRounded(brush, face, radius, colour);
  else {
    fillRounded(brush, face, radius, gradientDown(brush, face, shade(colour, 0.24), colour));
    strokeRounded(brush, grow(face, -0.5), radius, '#ffffff38', 1);
  }
  return face;
}

function paintGround(brush: Brush, box: Box, colour: string): Box {
  fillRounded(brush, box, box.width * ROUNDING, colour);
  return box;
}

function paintFlag(brush: Brush, box: Box): void {
  const { ivory } = look.palette;
  const cloth = within(box, [0.37, 0.17], [0.79, 0.37], [0.37, 0.57]);
  strokeThrough(brush, cloth, ivory, box.width * 0.09);
  brush.fillStyle = gradientDown(brush, box, HUES.red, shade(HUES.red, -0.3));
  brush.fill();
  strokeThrough(brush, within(box, [0.35, 0.16], [0.35, 0.81]), ivory, box.width * 0.08);
  strokeThrough(brush, within(box, [0.24, 0.82], [0.52, 0.82]), ivory, box.width * 0.09);
}

function paintFace(brush: Brush, box: Box, face: Face, finish: Finish): void {
  const { ivory, ivoryShade, ivoryEdge, ink } = look.palette;
  const size = box.width * 0.72;
  if (typeof face === 'number') {
    paintGround(brush, box, finish === 'pressed' ? ivoryEdge : face === 0 ? ivoryShade : ivory);
    if (face > 0) paintText(brush, `${face}`, middleOf(box), { size, colour: NUMBER_COLOURS[face - 1] });
  } else if (face === 'mine') {
    paintPicture(brush, PICTURES.bomb, middleOf(paintGround(brush, box, MINE_GROUND)), size * 1.1);
  } else if (face === 'exploded') {
    paintPicture(brush, PICTURES.collision, middleOf(paintGround(brush, box, '#5c0f1c')), box.width);
  } else if (face === 'wrong') {
    paintFlag(brush, paintGround(brush, box, ivoryEdge));
    for (const stroke of [within(box, [0.2, 0.2], [0.8, 0.8]), within(box, [0.8, 0.2], [0.2, 0.8])]) {
      strokeThrough(brush, stroke, ink, box.width * 0.1);
    }
  } else {
    const top = paintCover(brush, box, finish);
    if (face === 'flag') paintFlag(brush, top);
    if (face === 'question') paintText(brush, '?', middleOf(top), { size, colour: ivory });
  }
}

/** It stays inside its cell, so that a change repaints no neighbour. */
export const cellSprite = (side: number, face: Face, finish: Finish = 'plain'): Sprite =>
  sprite(`cell ${face} ${finish}`, side, side, (brush) => paintFace(brush, boxOf(side), face, finish));

/** Lies over a cell that has a part in a hint. Each part differs in shape as well as in colour. */
export function roleSprite(side: number, role: Role): Sprite {
  const pad = Math.ceil(side * 0.3);
  return sprite(`role ${role}`, side + 2 * pad, side + 2 * pad, (brush) => {
    const box = boxOf(side);
    const [line, radius] = [Math.max(1.5, side * 0.07), side * ROUNDING];
    const glow = (colour: string) => {
      Object.assign(brush, { shadowColor: colour, shadowBlur: side * 0.25 });
      strokeRounded(brush, box, radius, colour, line * 1.3);
      brush.shadowBlur = 0;
    };
    brush.translate(pad, pad);
    if (role === 'safe') {
      glow(HUES.green);
      fillRounded(brush, box, radius, shade(HUES.green, -0.25));
      strokeThrough(brush, within(box, [0.25, 0.53], [0.44, 0.71], [0.76, 0.31]), '#fff', side * 0.12);
    } else if (role === 'number') {
      glow('#ffab00');
    } else if (role === 'support') {
      brush.setLineDash([line * 1.8, line * 1.3]);
      strokeRounded(brush, grow(box, -line / 2), radius, '#d98200', line);
    } else {
      const [centre] = within(box, [0.5, 0.46]);
      fillDisc(brush, { ...centre, radius: side * 0.35 }, MINE_GROUND);
      paintPicture(brush, PICTURES.bomb, centre, side * 0.56);
    }
  });
}
