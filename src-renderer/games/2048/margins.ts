import type { Way } from '../../../src-core/compass.ts';
import { goalOf } from '../../../src-core/games/2048/rules.ts';
import { largestTile } from '../../../src-core/games/2048/slide.ts';
import type { State } from '../../../src-core/games/2048/state.ts';
import { drawWell, strokeThrough } from '../../board/art.ts';
import { boxAround, type CellGrid, middleOf, type Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';
import { rimOf } from './layout.ts';
import { VECTORS } from './picture.ts';
import { tileSprite } from './tile-art.ts';

// All that stands around the board, where it hides no cell.

const RUNGS = 7;

/** The goal, and once that is reached the tile after the largest. */
export const nextGoal = (state: State) => Math.max(goalOf(state), 2 * largestTile(state.board));

/** The tiles on the way to the next goal. Those still to be made are small and faint. */
export function drawLadder(pen: Pen, grid: CellGrid, state: State): void {
  const step = Math.floor(grid.height / (RUNGS + 1.2));
  const [x, middle] = [grid.x - grid.width * 0.18, middleOf(grid).y];
  const [width, height] = [step * 1.12, step * (RUNGS + 0.12)];
  drawWell(pen, { x: x - width / 2, y: middle - height / 2, width, height }, step * 0.22);
  for (let rung = 0; rung < RUNGS; rung++) {
    const tile = nextGoal(state) / 2 ** rung;
    const made = tile <= largestTile(state.board);
    const centre = { x, y: middle + (rung - (RUNGS - 1) / 2) * step };
    pen.sprite(tileSprite(tile, Math.round(step * (made ? 0.96 : 0.84))), centre, { alpha: made ? 1 : 0.6 });
  }
}

/** Three arrowheads that point away from a point. */
export function drawArrows(pen: Pen, centre: Point, to: Way, size: number): void {
  const { x, y } = VECTORS[to];
  const colour = look.palette.highlight;
  const heads = [-3.4, 0, 3.4].map((offset) =>
    [-1, 0, 1].map((wing) => {
      const [along, across] = [(0.45 - 0.9 * Math.abs(wing)) * size, (offset + wing) * size];
      return { x: centre.x + x * along + y * across, y: centre.y + y * along + x * across };
    }),
  );
  pen.shape(boxAround(heads.flat(), size / 2), `arrows ${to} ${colour}`, (brush) => {
    for (const head of heads) strokeThrough(brush, head, colour, size * 0.42);
  });
}

/** Beyond the wall that the tiles should slide to. `arrival` runs from 0 to 1. */
export function drawHint(pen: Pen, grid: CellGrid, to: Way, arrival: number): void {
  const { x, y } = middleOf(grid);
  const out = grid.width * (0.515 + 0.015 * arrival) + rimOf(grid);
  drawArrows(pen, { x: x + VECTORS[to].x * out, y: y + VECTORS[to].y * out }, to, grid.width * 0.028);
}

export function drawCaption(pen: Pen, grid: CellGrid, text: string, colour: string): void {
  const centre = { x: middleOf(grid).x, y: grid.y + grid.height * 1.1 };
  pen.text(text, centre, { size: Math.round(grid.height * 0.038), colour });
}
