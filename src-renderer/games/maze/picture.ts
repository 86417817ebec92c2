import { OFFSETS, WAYS } from '../../../src-core/compass.ts';
import { lightSquared } from '../../../src-core/games/maze/lamp.ts';
import { beside, type Plan, through } from '../../../src-core/games/maze/plan.ts';
import { hasSeen } from '../../../src-core/games/maze/rules.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import type { CellGrid, Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { drawLight } from './light.ts';
import { cellSprite, fillBox, FLOOR_KINDS, fogSprite, NIGHT } from './stone-art.ts';
import {
  arrowSprite,
  doorSprite,
  flaskSprite,
  haloSprite,
  keySprite,
  pitSprite,
  shrineSprite,
} from './thing-art.ts';
import { shadowSprite, walkerSprite } from './walker-art.ts';

/** How the walker and the light look at this moment. Lengths are in cells. */
export interface Moment {
  readonly row: number;
  readonly column: number;
  /** Above the ground. */
  readonly lift: number;
  readonly scale: number;
  readonly reach: number;
}

/** The light fades out over the last cells that it shows. */
export const reachOf = ({ oil, phase }: State) => (phase === 'lost' ? 0 : Math.sqrt(lightSquared(oil)) + 0.5);

function drawThings(pen: Pen, grid: CellGrid, state: State, plan: Plan): void {
  const side = grid.cellWidth;
  const inSight = (cells: readonly number[]): Point[] =>
    cells.filter((cell) => hasSeen(state, cell)).map((cell) => grid.centre(cell));
  for (const at of inSight([...state.flasks, ...state.keys]))
    pen.sprite(haloSprite(side), at, { alpha: 0.6 });
  for (const at of inSight(state.flasks)) pen.sprite(flaskSprite(side), at);
  for (const at of inSight(state.keys)) pen.sprite(keySprite(side), at);
  for (const at of inSight(state.doors)) pen.sprite(doorSprite(side), at);
  for (const at of inSight([plan.shrine])) pen.sprite(shrineSprite(side), at);
}

/** Each arrowhead points to the next, and the last goes on as it came. */
function drawHint(pen: Pen, grid: CellGrid, { hint, at }: State, plan: Plan): void {
  hint.forEach((cell, index) => {
    const [from, to] = index + 1 < hint.length ? [cell, hint[index + 1]] : [hint[index - 1] ?? at, cell];
    const way = WAYS.find((one) => through(plan, from, one) === to);
    if (way)
      pen.sprite(arrowSprite(grid.cellWidth, Math.atan2(OFFSETS[way].y, OFFSETS[way].x)), grid.centre(cell));
  });
}

/** Draws any state. Nothing of a cell that has not been seen is drawn at all. */
export function drawMaze(pen: Pen, grid: CellGrid, state: State, plan: Plan, moment: Moment): void {
  const side = grid.cellWidth;
  const all = [...plan.exits.keys()];
  const seen = all.filter((cell) => hasSeen(state, cell));
  const bordersSeen = (cell: number) => WAYS.some((way) => hasSeen(state, beside(plan, cell, way) ?? cell));
  const feet = grid.at(moment.row, moment.column);
  fillBox(pen, grid, NIGHT);
  for (const cell of seen) {
    pen.sprite(cellSprite(plan.exits[cell], ((cell * 7) % 11) % FLOOR_KINDS, side), grid.centre(cell));
    if (plan.pits.includes(cell)) pen.sprite(pitSprite(side), grid.centre(cell));
  }
  pen.within(grid, () => {
    drawLight(pen, grid, seen, feet, moment.reach);
    for (const cell of all)
      if (!hasSeen(state, cell) && bordersSeen(cell)) pen.sprite(fogSprite(side), grid.centre(cell));
  });
  drawHint(pen, grid, state, plan);
  // What has been found stays bright, so that it can be found again.
  drawThings(pen, grid, state, plan);
  const { lift, scale } = moment;
  pen.sprite(shadowSprite(side), feet, { scale, alpha: 1 - lift });
  pen.sprite(
    walkerSprite(side, state.facing, state.phase !== 'lost'),
    { x: feet.x, y: feet.y - lift * side },
    { scale },
  );
}
