import { GAP, GARBAGE } from '../../../src-core/games/blocks/field.ts';
import { cellsOf, type Kind, type Piece, shapeOf } from '../../../src-core/games/blocks/pieces.ts';
import { fillDisc, fillRounded, gradientDown, shade, strokeRounded } from '../../board/art.ts';
import { boxAround, type CellGrid, grow, type Point } from '../../board/geometry.ts';
import type { Pen, Pose } from '../../board/pen.ts';
import { type Brush, type Sprite, sprite } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { centreOf } from './layout.ts';

/** What a cell of the stack can hold. */
export type Block = Kind | typeof GARBAGE;

export const COLOURS: Readonly<Record<Block, string>> = {
  [GARBAGE]: '#96745a',
  I: HUES.cyan,
  J: HUES.blue,
  L: HUES.orange,
  O: HUES.yellow,
  S: HUES.green,
  T: HUES.purple,
  Z: HUES.red,
};
const STONE = '#7c8aa8';

/** A cell less the seam that parts it from its neighbours. */
const bodyOf = (size: number) => {
  const side = size - Math.max(1, Math.round(size / 28));
  return { x: 0, y: 0, width: side, height: side };
};

function paintBlock(brush: Brush, colour: string, size: number): void {
  const body = bodyOf(size);
  const radius = size * 0.15;
  const face = { ...body, height: body.height - Math.max(1, Math.round(size * 0.09)) };
  fillRounded(brush, body, radius, shade(colour, -0.38));
  fillRounded(
    brush,
    face,
    radius,
    gradientDown(brush, face, shade(colour, 0.34), colour, shade(colour, -0.1)),
  );
  const dish = grow(face, -Math.round(size * 0.2));
  fillRounded(brush, dish, radius * 0.6, gradientDown(brush, dish, shade(colour, -0.1), shade(colour, 0.16)));
  const line = Math.max(1, Math.round(size / 34));
  strokeRounded(brush, grow(face, -line / 2), radius, '#ffffff59', line);
}

/** The place and radius of each pebble in garbage, as shares of a cell, and how much lighter than the earth it is. */
const PEBBLES = [
  [0.28, 0.3, 0.1, 0.26],
  [0.7, 0.24, 0.05, -0.25],
  [0.66, 0.6, 0.08, 0.16],
  [0.27, 0.68, 0.055, -0.28],
];

/** Matt and speckled, so that it differs from a piece by more than its colour. */
function paintGarbage(brush: Brush, size: number): void {
  const [body, earth] = [bodyOf(size), COLOURS[GARBAGE]];
  const face = { ...body, height: body.height - Math.max(1, Math.round(size * 0.09)) };
  fillRounded(brush, body, size * 0.1, shade(earth, -0.45));
  fillRounded(brush, face, size * 0.1, gradientDown(brush, face, shade(earth, 0.08), shade(earth, -0.14)));
  for (const [x, y, radius, light] of PEBBLES)
    fillDisc(brush, { x: x * size, y: y * size, radius: radius * size }, shade(earth, light));
}

/** `stone` is for what is out of play. */
export const blockSprite = (kind: Block | 'stone', size: number): Sprite =>
  sprite(`block ${kind}`, size, size, (brush) =>
    kind === GARBAGE
      ? paintGarbage(brush, size)
      : paintBlock(brush, kind === 'stone' ? STONE : COLOURS[kind], size),
  );

/** Hollow, so that it is never taken for a block. */
export const ghostSprite = (kind: Kind, size: number): Sprite =>
  sprite(`ghost ${kind}`, size, size, (brush) => {
    const line = Math.max(2, Math.round(size / 15));
    const outline = grow(bodyOf(size), -line / 2);
    fillRounded(brush, outline, size * 0.13, `${COLOURS[kind]}2e`);
    strokeRounded(brush, outline, size * 0.13, COLOURS[kind], line);
  });

/** Laid over a block to light it up. */
export const glareSprite = (size: number): Sprite =>
  sprite('block glare', size, size, (brush) => fillRounded(brush, bodyOf(size), size * 0.15, '#ffffff'));

export function drawPiece(pen: Pen, grid: CellGrid, piece: Piece, image: Sprite, pose?: Pose): void {
  for (const [x, y] of cellsOf(piece)) pen.sprite(image, centreOf(grid, x, y), pose);
}

export function drawRow(pen: Pen, grid: CellGrid, cells: string, y: number, stone = false): void {
  for (let x = 0; x < cells.length; x++) {
    if (cells[x] === GAP) continue;
    pen.sprite(blockSprite(stone ? 'stone' : (cells[x] as Block), grid.cellWidth), centreOf(grid, x, y));
  }
}

/** A piece off the field, around a point. */
export function drawSpecimen(pen: Pen, kind: Kind, centre: Point, image: Sprite): void {
  const cells = shapeOf(kind).map(([x, y]) => ({ x: x * image.width, y: -y * image.height }));
  const box = boxAround(cells, 0);
  const [left, top] = [centre.x - box.x - box.width / 2, centre.y - box.y - box.height / 2];
  for (const { x, y } of cells) pen.sprite(image, { x: left + x, y: top + y });
}
