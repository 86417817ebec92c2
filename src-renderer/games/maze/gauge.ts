import { isLow, LAMP_HOLDS, oilInLamp, spareFlasks } from '../../../src-core/games/maze/lamp.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { fillRounded, gradientDown, shade, strokeRounded } from '../../board/art.ts';
import { type Box, grow, middleOf } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import { flaskSprite, keySprite } from './thing-art.ts';
import { lanternSprite } from './walker-art.ts';

function drawBar(pen: Pen, box: Box, oil: number): void {
  const { well, line, accent } = look.palette;
  const colour = isLow(oil) ? HUES.red : accent;
  const radius = box.height / 2;
  const trough = sprite('maze trough', box.width, box.height, (brush) => {
    const whole = { ...box, x: 0, y: 0 };
    fillRounded(brush, whole, radius, well);
    strokeRounded(brush, grow(whole, -0.5), radius, line, 1);
  });
  const full = sprite(`maze oil ${colour}`, box.width, box.height, (brush) => {
    const inner = grow({ ...box, x: 0, y: 0 }, -box.height * 0.14);
    fillRounded(
      brush,
      inner,
      radius,
      gradientDown(brush, inner, shade(colour, 0.45), colour, shade(colour, -0.15)),
    );
  });
  const width = Math.round((box.width * oilInLamp(oil)) / LAMP_HOLDS);
  pen.sprite(trough, middleOf(box));
  pen.shape({ ...box, width }, `oil ${full.id}`, (brush) =>
    brush.drawImage(full.image, 0, 0, width, box.height, box.x, box.y, width, box.height),
  );
}

/** The lamp's oil as a bar and a figure, then the flasks and the key that are carried. */
export function drawGauge(pen: Pen, box: Box, { oil, carried, options }: State): void {
  const { text, danger } = look.palette;
  const unit = box.height;
  const at = (x: number) => ({ x: Math.round(x), y: Math.round(box.y + unit / 2) });
  const write = (words: string, x: number, colour = text) =>
    pen.text(words, at(x), { size: Math.round(unit * 0.58), colour });
  const flasks = box.x + box.width - unit * (options.doors > 0 ? 4.2 : 1.9);
  const [x, height] = [Math.round(box.x + 2.3 * unit), 2 * Math.round(unit * 0.25)];
  pen.sprite(lanternSprite(3 * unit, oil > 0), at(box.x + unit / 2));
  write(String(oilInLamp(oil)), box.x + 1.6 * unit, isLow(oil) ? danger : text);
  drawBar(pen, { x, y: at(x).y - height / 2, width: Math.round(flasks - x - 0.4 * unit), height }, oil);
  const carry = (thing: typeof flaskSprite, count: number, left: number) => {
    pen.sprite(thing(Math.round(unit * 1.35)), at(left + 0.4 * unit), { alpha: count > 0 ? 1 : 0.4 });
    write(`×${count}`, left + 1.4 * unit);
  };
  carry(flaskSprite, spareFlasks(oil), flasks);
  if (options.doors > 0) carry(keySprite, carried, flasks + 2.3 * unit);
}
