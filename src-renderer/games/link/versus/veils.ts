import type { State as Play } from '../../../../src-core/games/link/state.ts';
import { strokeRounded } from '../../../board/art.ts';
import { type CellGrid, distance, grow, middleOf, type Point } from '../../../board/geometry.ts';
import type { Pen } from '../../../board/pen.ts';
import { look } from '../../../theme.ts';
import { iceSprite } from '../obstacle-art.ts';

// What the count-in and the items do to the look of the player's own board.

/** How far a blindfolded player sees, in cells. */
const SIGHT = 2.4;

/** The board with every tile face down, but those near `eye`. */
export const veiled = (play: Play, grid: CellGrid, eye?: Point): Play => ({
  ...play,
  hidden: play.board.cells.filter(
    (tile, cell) => tile > 0 && !(eye && distance(eye, grid.centre(cell)) <= SIGHT * grid.cellWidth),
  ),
});

export function drawFrost(pen: Pen, grid: CellGrid, { board }: Play): void {
  for (const [cell, tile] of board.cells.entries())
    if (tile > 0) pen.sprite(iceSprite(grid), grid.centre(cell), { alpha: 0.8 });
  const frame = grow(grid, grid.cellWidth * 0.2);
  const width = grid.cellWidth * 0.1;
  pen.shape(grow(frame, width), 'frost', (brush) =>
    strokeRounded(brush, frame, 0, '#a8e6ff', Math.round(width)),
  );
}

export function drawCount(pen: Pen, grid: CellGrid, seconds: number): void {
  const { accent, ink } = look.palette;
  pen.text(String(seconds), middleOf(grid), {
    size: Math.round(grid.height * 0.4),
    colour: accent,
    outline: ink,
  });
}
