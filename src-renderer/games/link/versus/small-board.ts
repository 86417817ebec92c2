import { FIRST_ITEM_KIND } from '../../../../src-core/games/link/versus/items.ts';
import type { Grid } from '../../../../src-core/grid.ts';
import { fillRounded } from '../../../board/art.ts';
import type { Drawing } from '../../../board/drawing.ts';
import { type Area, CellGrid } from '../../../board/geometry.ts';
import type { Pen } from '../../../board/pen.ts';
import { sprite } from '../../../board/sprites.ts';
import type { GameOnScreen } from '../../../play/game-on-screen.ts';
import { Alarm, SYSTEM_TIME } from '../../../play/time.ts';
import { HUES, look } from '../../../theme.ts';
import { matchOf } from './table.ts';

/** A flash stands still. While anything moves, the player's own clicks have to wait for the next frame. */
const FLASH_MS = 350;
/** More cells than this do not change by play, but by a mirror or a jump in a replay. */
const MOST_FLASHES = 6;

function chip({ cellWidth, cellHeight }: CellGrid, colour: string) {
  return sprite(`chip ${colour}`, cellWidth, cellHeight, (brush) =>
    fillRounded(
      brush,
      { x: 0, y: 0, width: cellWidth - 1, height: cellHeight - 1 },
      cellWidth * 0.15,
      colour,
    ),
  );
}

/** A rival's board. It shows no faces: every seat has the same deal, so they would give a blindfolded player's away. */
export class SmallBoard implements Drawing {
  private readonly alarm = new Alarm(SYSTEM_TIME);
  private flashes: { cell: number; until: number }[] = [];
  private redraw?: () => void;
  private drawn?: Grid;
  private readonly game: GameOnScreen;
  private readonly seat: number;

  constructor(game: GameOnScreen, seat: number) {
    this.game = game;
    this.seat = seat;
  }

  watch(redraw: () => void): () => void {
    const key = () => [this.play?.board, look.palette, this.game.hidden];
    let before = key();
    this.redraw = redraw;
    return this.game.watch(() => {
      const now = key();
      if (now.some((part, index) => part !== before[index])) redraw();
      before = now;
    });
  }

  draw(pen: Pen, area: Area): void {
    const { play, drawn } = this;
    if (!play || this.game.hidden) return;
    const { board, kinds } = play;
    const grid = new CellGrid(area, board, { margin: 0, largest: 1 });
    const changed =
      drawn && drawn !== board
        ? [...board.cells.keys()].filter((cell) => !board.cells[cell] !== !drawn.cells[cell])
        : [];
    this.flashes = [
      ...this.flashes.filter(({ until }) => until > pen.now),
      ...(changed.length <= MOST_FLASHES ? changed : []).map((cell) => ({ cell, until: pen.now + FLASH_MS })),
    ];
    this.drawn = board;
    const plain = chip(grid, look.palette.name === 'dark' ? look.palette.ivoryShade : look.palette.muted);
    for (const [cell, tile] of board.cells.entries())
      if (tile > 0)
        pen.sprite(kinds[tile] < FIRST_ITEM_KIND ? plain : chip(grid, HUES.orange), grid.centre(cell));
    for (const { cell } of this.flashes)
      pen.sprite(chip(grid, board.cells[cell] ? HUES.red : HUES.green), grid.centre(cell), { scale: 1.4 });
    if (this.flashes.length > 0) this.alarm.set(this.flashes[0].until - pen.now, () => this.redraw?.());
  }

  private get play() {
    return matchOf(this.game).seats.at(this.seat)?.play;
  }
}
