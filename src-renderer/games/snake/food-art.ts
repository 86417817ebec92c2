import FOODS from '../../../assets/pictures/snake-food.pictures';
import PICTURES from '../../../assets/pictures/snake.pictures';
import type { Options } from '../../../src-core/games/snake/options.ts';
import type { Gait } from '../../../src-core/games/snake/state.ts';
import { paintGlow } from '../../board/art.ts';
import type { CellGrid, Point } from '../../board/geometry.ts';
import type { Pen, Pose } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import type { Picture } from '../../ui/picture.ts';
import { ahead, angleOf, QUARTER } from './spine.ts';

const MENU = Object.values(FOODS);
export const PREY = { beetle: PICTURES['lady-beetle'], mouse: PICTURES['mouse-face'] };
/** How high a mouse hops, in cells. */
const HOP = 0.22;

/** A picture about a cell wide, with a soft shadow. */
function drawThing(pen: Pen, grid: CellGrid, picture: Picture, centre: Point, pose?: Pose): void {
  const side = grid.cellWidth;
  const canvas = 2 * Math.ceil(side * 0.7);
  const thing = sprite(`snake ${picture.name.en} ${side}`, canvas, canvas, (brush) => {
    const paint = (filter: string) => {
      brush.filter = filter;
      paintPicture(brush, picture, { x: canvas / 2, y: canvas / 2 }, side);
    };
    if (picture !== PREY.beetle || look.palette.name !== 'dark')
      return paint(`drop-shadow(0 ${side * 0.05}px ${side * 0.04}px ${look.palette.shadow})`);
    // A ladybird's black legs would be lost on a dark ground, so it gets a light rim.
    paint(`drop-shadow(0 0 ${side * 0.03}px ${look.palette.ivory}) `.repeat(2));
    paint('none');
  });
  pen.sprite(thing, centre, pose);
}

/** The light around food, which catches the eye from across the board. */
const haloSprite = (radius: number) =>
  sprite('snake halo', 2 * radius, 2 * radius, (brush) => {
    const halo = look.palette.name === 'dark' ? '#ffe9a8' : '#ffffff';
    brush.translate(radius, radius);
    paintGlow(brush, radius, ...['a0', '40', '10', '00'].map((alpha) => halo + alpha));
  });

export interface Food {
  readonly cell: number;
  readonly scale: number;
  readonly gait?: Gait;
  /** How far the present step has come. Food that has moved glides into its cell, as the head does. */
  readonly glide?: number;
}

/** The kind of fruit goes by its cell, so it needs no place in the state. */
export function drawFood(
  pen: Pen,
  grid: CellGrid,
  { stage }: Options,
  { cell, scale, gait, glide = 1 }: Food,
): void {
  const side = grid.cellWidth;
  const angle = angleOf(gait?.way ?? 'up');
  const behind = gait?.moved ? 1 - glide : 0;
  const { x, y } = ahead(grid.centre(cell), angle, -behind * side);
  pen.sprite(haloSprite(side), { x, y }, { alpha: scale });
  if (stage?.prey === 'beetle')
    return drawThing(pen, grid, PREY.beetle, { x, y }, { scale, turn: angle + QUARTER });
  const lift = look.reducedMotion ? 0 : HOP * side * Math.sin(behind * Math.PI);
  drawThing(pen, grid, stage?.prey ? PREY.mouse : MENU[cell % MENU.length], { x, y: y - lift }, { scale });
}

export function drawImpact(pen: Pen, grid: CellGrid, at: Point, scale: number): void {
  drawThing(pen, grid, PICTURES.collision, at, { scale });
}
