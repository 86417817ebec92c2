import { OFFSETS, type Way } from '../../../src-core/compass.ts';
import { fillDisc, fillRounded, strokeThrough } from '../../board/art.ts';
import type { Brush } from '../../board/sprites.ts';
import { cellArt, fillPath, paintHalo, paintShadow } from './thing-art.ts';

const COLOURS = { robe: '#3f7bf0', outline: '#16224a', hair: '#241c2c', skin: '#ffdcb8', ribbon: '#e8414a' };

const LANTERN = { x: 31, y: 9 };
const POLE = [{ x: 10, y: 14 }, { x: LANTERN.x, y: -12 }, LANTERN];

function paintLantern(brush: Brush, burning: boolean): void {
  fillRounded(brush, { x: -6, y: -14, width: 12, height: 28 }, 2, '#5b3213');
  fillRounded(brush, { x: -12, y: -11, width: 24, height: 22 }, 10, burning ? '#ff7b3d' : '#6b4a4a');
  fillRounded(brush, { x: -6, y: -10, width: 12, height: 20 }, 6, burning ? '#fff3bd' : '#876565');
}

/** A child with two buns, who looks `across` to the right (0 or 1), and shows a face or the back of the head. */
function paintChild(brush: Brush, across: number, back: boolean, burning: boolean): void {
  const { robe, outline, hair, skin, ribbon } = COLOURS;
  for (const x of [-8, 8]) fillRounded(brush, { x: x - 6, y: 27, width: 12, height: 8 }, 4, outline);
  fillPath(brush, 'M-13 0h26l8 26q-1 5-21 5t-21-5z', outline);
  fillPath(brush, 'M-11 1h22l7 24q-2 3.5-18 3.5t-18-3.5z', robe);
  fillRounded(brush, { x: -14, y: 14, width: 28, height: 5 }, 2, '#ffd36b');
  for (const x of [-16, 16]) {
    fillDisc(brush, { x, y: -31, radius: 8.5 }, hair);
    fillDisc(brush, { x: x * 0.85, y: -26, radius: 7 }, ribbon);
  }
  fillDisc(brush, { x: 0, y: -12, radius: 21 }, hair);
  if (back) return;
  const middle = across * 4;
  fillRounded(brush, { x: middle - 16.5, y: -19, width: 33, height: 26 }, 13, skin);
  for (const x of [-7, 7]) {
    const eye = { x: middle * 1.5 + x, y: -7 };
    fillDisc(brush, { x: middle + x * 1.6, y: -1, radius: 3.2 }, '#ff9d8e');
    if (burning) fillDisc(brush, { ...eye, radius: 2.9 }, hair);
    else
      strokeThrough(
        brush,
        [-3, 3].map((by) => ({ x: eye.x + by, y: eye.y })),
        hair,
        2.2,
      );
  }
}

export const walkerSprite = (side: number, facing: Way, burning: boolean) =>
  cellArt(`walker ${facing} ${burning}`, side, (brush) => {
    const back = facing === 'up';
    if (back || facing === 'left') brush.scale(-1, 1);
    brush.translate(-4, 0);
    strokeThrough(brush, POLE, '#3d2412', 3);
    brush.translate(LANTERN.x, LANTERN.y);
    if (burning) paintHalo(brush, 40, '#ffd98a');
    paintLantern(brush, burning);
    brush.translate(-LANTERN.x, -LANTERN.y);
    paintChild(brush, Math.abs(OFFSETS[facing].x), back, burning);
  });

export const shadowSprite = (side: number) => cellArt('shadow', side, (brush) => paintShadow(brush, 33, 24));

export const lanternSprite = (side: number, burning: boolean) =>
  cellArt(`lantern ${burning}`, side, (brush) => paintLantern(brush, burning));
