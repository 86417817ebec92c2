import { DIRECTIONS } from '../../../src-core/games/snake/directions.ts';
import { planOf } from '../../../src-core/games/snake/plan.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { fillRounded, gradientDown, shade, strokeThrough } from '../../board/art.ts';
import { type Box, type CellGrid, grow } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { WALL } from './layout.ts';
import { type Ground, groundOf } from './places.ts';
import { drawRock } from './rock-art.ts';
import { ahead, angleOf, QUARTER } from './spine.ts';

function drawSquares(pen: Pen, grid: CellGrid, ground: Ground): void {
  const side = grid.cellWidth;
  for (let row = 0; row < grid.rows; row++) {
    const strip = sprite(`snake ground ${ground[row % 2]}`, grid.width, side, (brush) => {
      for (let column = 0; column < grid.columns; column++) {
        brush.fillStyle = ground[(row + column) % 2];
        brush.fillRect(column * side, 0, side, side);
      }
    });
    pen.sprite(strip, grid.at(row, (grid.columns - 1) / 2));
  }
}

const mortarOf = (brick: string) => shade(brick, -0.55);

function paintBrick(brush: Brush, box: Box, brick: string): void {
  const thickness = Math.min(box.width, box.height);
  const body = grow(box, -Math.max(0.5, thickness * 0.04));
  const top = { ...body, height: body.height - thickness * 0.16 };
  fillRounded(brush, body, thickness * 0.22, shade(brick, -0.35));
  fillRounded(brush, top, thickness * 0.22, gradientDown(brush, top, shade(brick, 0.18), brick));
}

/** An arrowhead that points out through an open edge. */
function paintOpening(brush: Brush, { width, height }: Box, angle: number, colour: string): void {
  const size = Math.min(width, height) * 0.36;
  const point = ahead({ x: width / 2, y: height / 2 }, angle, size * 0.35);
  const [left, right] = [-1.45, 1.45].map((turn) => ahead(point, angle + turn * QUARTER, size));
  strokeThrough(brush, [left, point, right], colour, size * 0.36);
}

/** Bricks all round, or arrowheads where the board wraps around. */
function drawBorder(pen: Pen, grid: CellGrid, open: boolean, [square, , brick]: Ground): void {
  const [side, thickness] = [grid.cellWidth, Math.round(grid.cellWidth * WALL)];
  const out = 0.5 + thickness / side / 2;
  const [top, bottom, left, right] = [-out, grid.rows - 1 + out, -out, grid.columns - 1 + out];
  const piece = (width: number, height: number, angle?: number) =>
    sprite(`snake ${open ? `opening ${angle}` : 'brick'} ${brick}`, width, height, (brush) => {
      const box = { x: 0, y: 0, width, height };
      // Either way it hides the scenery behind it.
      fillRounded(brush, box, 0, open ? shade(square, -0.12) : mortarOf(brick));
      if (!open) paintBrick(brush, box, brick);
      else if (angle !== undefined) paintOpening(brush, box, angle, brick);
    });
  const [east, south, west, north] = DIRECTIONS.map((direction, index) =>
    index % 2 ? piece(side, thickness, angleOf(direction)) : piece(thickness, side, angleOf(direction)),
  );
  for (let column = 0; column < grid.columns; column++) {
    pen.sprite(north, grid.at(top, column));
    pen.sprite(south, grid.at(bottom, column));
  }
  for (let row = 0; row < grid.rows; row++) {
    pen.sprite(west, grid.at(row, left));
    pen.sprite(east, grid.at(row, right));
  }
  for (const row of [top, bottom])
    for (const column of [left, right]) pen.sprite(piece(thickness, thickness), grid.at(row, column));
}

/** Two courses of bricks. The half bricks of one cell join those of the next. */
const wallSprite = (side: number, brick: string) =>
  sprite(`snake wall ${brick}`, side, side, (brush) => {
    const half = Math.round(side / 2);
    fillRounded(brush, { x: 0, y: 0, width: side, height: side }, 0, mortarOf(brick));
    paintBrick(brush, { x: 0, y: 0, width: side, height: half }, brick);
    for (const x of [half - side, half])
      paintBrick(brush, { x, y: half, width: side, height: side - half }, brick);
  });

/** Everything that stands still. */
export function drawArena(pen: Pen, grid: CellGrid, { options, rocks }: State): void {
  const ground = groundOf(options);
  const [, , brick] = ground;
  const plan = options.stage && planOf(options.stage.drawing);
  drawSquares(pen, grid, ground);
  drawBorder(pen, grid, options.arena === 'wrap', ground);
  for (const wall of plan?.walls ?? []) pen.sprite(wallSprite(grid.cellWidth, brick), grid.centre(wall));
  for (const rock of plan?.rocks ?? rocks) drawRock(pen, grid, rock);
}
