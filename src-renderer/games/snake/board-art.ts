import FOODS from '../../../assets/pictures/snake-food.pictures';
import PICTURES from '../../../assets/pictures/snake.pictures';
import { DIRECTIONS } from '../../../src-core/games/snake/directions.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { fillRounded, gradientDown, paintGlow, shade, strokeThrough } from '../../board/art.ts';
import { type Box, type CellGrid, grow, type Point } from '../../board/geometry.ts';
import type { Pen, Pose } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import type { Picture } from '../../ui/picture.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import { WALL } from './layout.ts';
import { ahead, angleOf, QUARTER } from './spine.ts';

const GROUNDS = {
  dark: { squares: ['#112a5b', '#153269'], brick: '#5479c4', halo: '#ffe9a8' },
  light: { squares: ['#d3e2f7', '#dfeafa'], brick: '#7c9ddb', halo: '#ffffff' },
};
const ground = () => GROUNDS[look.palette.name === 'dark' ? 'dark' : 'light'];

const MENU = Object.values(FOODS);

function drawSquares(pen: Pen, grid: CellGrid): void {
  const side = grid.cellWidth;
  for (let row = 0; row < grid.rows; row++) {
    const strip = sprite(`snake ground ${row % 2}`, grid.width, side, (brush) => {
      for (let column = 0; column < grid.columns; column++) {
        brush.fillStyle = ground().squares[(row + column) % 2];
        brush.fillRect(column * side, 0, side, side);
      }
    });
    pen.sprite(strip, grid.at(row, (grid.columns - 1) / 2));
  }
}

function paintBrick(brush: Brush, box: Box): void {
  const { brick } = ground();
  const thickness = Math.min(box.width, box.height);
  const body = grow(box, -Math.max(0.5, thickness * 0.04));
  const top = { ...body, height: body.height - thickness * 0.16 };
  fillRounded(brush, body, thickness * 0.22, shade(brick, -0.35));
  fillRounded(brush, top, thickness * 0.22, gradientDown(brush, top, shade(brick, 0.18), brick));
}

/** An arrowhead that points out through an open edge. */
function paintOpening(brush: Brush, { width, height }: Box, angle: number): void {
  const size = Math.min(width, height) * 0.36;
  const point = ahead({ x: width / 2, y: height / 2 }, angle, size * 0.35);
  const [left, right] = [-1.45, 1.45].map((turn) => ahead(point, angle + turn * QUARTER, size));
  strokeThrough(brush, [left, point, right], ground().brick, size * 0.36);
}

/** Bricks all round, or arrowheads where the board wraps around. */
function drawBorder(pen: Pen, grid: CellGrid, open: boolean): void {
  const [side, thickness] = [grid.cellWidth, Math.round(grid.cellWidth * WALL)];
  const out = 0.5 + thickness / side / 2;
  const [top, bottom, left, right] = [-out, grid.rows - 1 + out, -out, grid.columns - 1 + out];
  const piece = (width: number, height: number, angle: number) =>
    sprite(open ? `snake opening ${angle}` : 'snake brick', width, height, (brush) => {
      const box = { x: 0, y: 0, width, height };
      if (open) paintOpening(brush, box, angle);
      else paintBrick(brush, box);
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
  if (open) return;
  for (const row of [top, bottom])
    for (const column of [left, right]) pen.sprite(piece(thickness, thickness, 0), grid.at(row, column));
}

/** A picture about a cell wide, with a soft shadow. */
function drawThing(pen: Pen, grid: CellGrid, picture: Picture, centre: Point, pose?: Pose): void {
  const side = grid.cellWidth;
  const canvas = 2 * Math.ceil(side * 0.7);
  const thing = sprite(`snake ${picture.name.en} ${side}`, canvas, canvas, (brush) => {
    brush.filter = `drop-shadow(0 ${side * 0.05}px ${side * 0.04}px ${look.palette.shadow})`;
    paintPicture(brush, picture, { x: canvas / 2, y: canvas / 2 }, side);
  });
  pen.sprite(thing, centre, pose);
}

/** The light around food, which catches the eye from across the board. */
const haloSprite = (radius: number) =>
  sprite('snake halo', 2 * radius, 2 * radius, (brush) => {
    brush.translate(radius, radius);
    paintGlow(brush, radius, ...['a0', '40', '10', '00'].map((alpha) => ground().halo + alpha));
  });

/** Everything that stands still. */
export function drawArena(pen: Pen, grid: CellGrid, { options, rocks }: State): void {
  drawSquares(pen, grid);
  drawBorder(pen, grid, options.arena === 'wrap');
  for (const rock of rocks) drawThing(pen, grid, PICTURES.rock, grid.centre(rock));
}

/** The kind of fruit goes by its cell, so it needs no place in the state. */
export function drawFood(pen: Pen, grid: CellGrid, cell: number, scale: number): void {
  pen.sprite(haloSprite(grid.cellWidth), grid.centre(cell), { alpha: scale });
  drawThing(pen, grid, MENU[cell % MENU.length], grid.centre(cell), { scale });
}

export function drawImpact(pen: Pen, grid: CellGrid, at: Point, scale: number): void {
  drawThing(pen, grid, PICTURES.collision, at, { scale });
}
