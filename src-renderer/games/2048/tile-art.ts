import { rankOf } from '../../../src-core/games/2048/slide.ts';
import { fillRounded, gradientDown, paintSlab, shade, strokeRounded } from '../../board/art.ts';
import { type Box, grow, middleOf } from '../../board/geometry.ts';
import { paintText, textWidth } from '../../board/pen.ts';
import { type Brush, type Sprite, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';

/** By rank from 1: ivory warms to red, cools through the rainbow, and turns to gold at 2048. */
const COLOURS = [
  '#fbf5e2',
  '#ffe3a6',
  '#ffb765',
  '#f5803a',
  '#ee4f59',
  '#d9449b',
  '#9a5be8',
  '#427bf0',
  '#129db8',
  '#1fa564',
  HUES.yellow,
];
/** The tiles beyond those are lacquer, with gold numbers. */
const LACQUERS = ['#8c1d33', '#47257f', '#0f5550', '#262b3d'];
/** These ranks are too pale for white numbers. */
const PALE = [1, 2, 3, COLOURS.length];
/** The gap between tiles, in cells. */
const GAP = 0.09;

export const colourOf = (tile: number): string =>
  COLOURS.at(rankOf(tile) - 1) ?? LACQUERS[(rankOf(tile) - 1 - COLOURS.length) % LACQUERS.length];

const slabIn = (cell: number, margin: number): Box =>
  grow({ x: margin, y: margin, width: cell, height: cell }, -Math.round((cell * GAP) / 2));

function paintNumber(brush: Brush, tile: number, face: Box): void {
  const { ink, accent } = look.palette;
  const [text, rank] = [String(tile), rankOf(tile)];
  const size = Math.floor(face.width * Math.min(0.5, (0.74 * 100) / textWidth(text, 100)));
  const pale = PALE.includes(rank);
  const { x, y } = middleOf(face);
  const relief = pale ? '#ffffffb0' : shade(colourOf(tile), -0.4);
  paintText(brush, text, { x, y: y + Math.max(1, size * 0.045) }, { size, colour: relief });
  paintText(brush, text, { x, y }, { size, colour: pale ? ink : rank > COLOURS.length ? accent : '#fff' });
}

/** A tile for a cell of that side. The sprite is larger, to hold its shadow. */
export function tileSprite(tile: number, cell: number): Sprite {
  const margin = Math.ceil(cell * 0.1);
  return sprite(`2048 tile ${tile}`, cell + 2 * margin, cell + 2 * margin, (brush) => {
    const colour = colourOf(tile);
    const colours = { top: shade(colour, 0.22), bottom: colour, edge: shade(colour, -0.27) };
    const face = paintSlab(brush, slabIn(cell, margin), colours);
    const gloss = { ...grow(face, -cell * 0.03), height: face.height * 0.45 };
    fillRounded(brush, gloss, cell * 0.11, gradientDown(brush, gloss, '#ffffff30', '#ffffff00'));
    if (rankOf(tile) >= COLOURS.length) {
      const inlay = rankOf(tile) > COLOURS.length ? look.palette.accent : shade(colour, -0.3);
      strokeRounded(brush, grow(face, -cell * 0.055), cell * 0.09, inlay, cell * 0.014);
    }
    paintNumber(brush, tile, face);
  });
}

/** The hollow that a tile rests in. */
export const socketSprite = (cell: number): Sprite =>
  sprite('2048 socket', cell, cell, (brush) => {
    const box = slabIn(cell, 0);
    const colours = look.palette.name === 'dark' ? ['#6f9bf014', '#6f9bf029'] : ['#ffffff59', '#ffffff99'];
    fillRounded(brush, box, box.width * 0.15, gradientDown(brush, box, ...colours));
  });
