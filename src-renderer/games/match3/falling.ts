import type { Tiles } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, filled } from '../../../src-core/grid.ts';
import type { BoardPicture } from './picture.ts';
import { Piece } from './piece.ts';

const MS = {
  /** To fall one cell. Four cells take twice as long. */
  fall: 160,
  /** For each step of a slide under a blocker. */
  roll: 80,
};

/** Sends each tile to its cell, and returns when the last one lands. New tiles wait in a stack above their column. */
function showStep(picture: BoardPicture, tiles: Tiles, start: number, rolling: boolean): number {
  const { grid, ground, pieces } = picture;
  const stacked = filled(grid.columns, 0);
  let landed = start;
  for (const [cell, tile] of [...tiles.entries()].toReversed()) {
    if (tile.id === 0) continue;
    const column = columnOf(grid, cell);
    const piece =
      pieces.get(tile.id) ??
      picture.add(new Piece(tile, grid.at(ground.topOf(column) - ++stacked[column], column), start));
    const to = grid.centre(cell);
    if (to.y === piece.home.y) continue;
    const ready = () => (rolling ? Math.max(start, piece.restsAt) : start);
    if (to.x !== piece.home.x)
      piece.go({ x: to.x, y: piece.home.y + grid.cellHeight }, ready(), MS.roll, 'roll');
    const cells = (to.y - piece.home.y) / grid.cellHeight;
    if (cells > 0)
      piece.go(to, ready(), (rolling ? MS.roll : MS.fall) * Math.sqrt(cells), rolling ? 'roll' : 'fall');
    landed = Math.max(landed, piece.restsAt);
  }
  return landed;
}

/** Lays out the steps of a wave's fall, and returns when the last tile has landed. */
export function showFall(picture: BoardPicture, [drop, ...slides]: readonly Tiles[], start: number): number {
  const dropped = showStep(picture, drop, start, false);
  return Math.max(
    dropped,
    ...slides.map((tiles, step) => showStep(picture, tiles, dropped + step * MS.roll, true)),
  );
}
