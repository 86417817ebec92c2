import { afterPaint } from '../after-paint.ts';
import { drawCursor } from '../board/art.ts';
import type { Drawing } from '../board/drawing.ts';
import type { Area } from '../board/geometry.ts';
import type { Pen } from '../board/pen.ts';
import { look } from '../theme.ts';
import { AriaGrid } from './aria-grid.ts';
import type { GameOnScreen } from './game-on-screen.ts';

/** A game as a board draws it, and as its ARIA grid describes it just after. */
export class GameDrawing implements Drawing {
  /** Whether the last frame showed the board. A click on a board that has not been seen means nothing. */
  seen = false;
  private aria?: AriaGrid;
  private ratio = 1;
  private drawnFor = '';
  private spotlit = '';
  private readonly game: GameOnScreen;

  constructor(game: GameOnScreen) {
    this.game = game;
  }

  get scroll() {
    return this.game.zoom.scroll;
  }

  /** Returns what takes the cells away again. */
  describeIn(element: HTMLElement): () => void {
    const aria = (this.aria = new AriaGrid(element));
    return () => {
      this.aria = undefined;
      aria.clear();
    };
  }

  watch(redraw: () => void): () => void {
    return this.game.watch((picture) => {
      if (!picture) return;
      if (this.game.hidden) this.aria?.clear();
      redraw();
      afterPaint(this.describe);
    });
  }

  draw(pen: Pen, area: Area): void {
    const { game } = this;
    const { clock, cursor, view } = game;
    // A board may be repainted once more while the page changes over to another game.
    if (clock.stops.has('offscreen')) return;
    this.ratio = area.ratio;
    game.resize(area);
    if (this.drawnFor !== (this.drawnFor = `${area.width} ${area.height} ${area.ratio}`))
      afterPaint(this.describe);
    if (view.game.realTime || !game.live) clock.sync();
    const { scene } = game;
    this.seen = !game.hidden || scene.drawHidden !== undefined;
    if (game.hidden) scene.drawHidden?.(pen);
    else {
      if (game.zoom.factor > 1) this.followSpotlight(scene.cells?.spotlight ?? []);
      scene.draw(pen);
      const grid = cursor.shown ? scene.cells?.grid : undefined;
      if (grid) drawCursor(pen, grid.around(grid.centre(cursor.cell)));
    }
    game.moving = pen.wants === 'motion';
    const idling = pen.wants === 'idle' && (game.active || clock.running) && !look.reducedMotion;
    if (idling || (view.glides && clock.running)) pen.animate();
  }

  private followSpotlight(cells: readonly number[]): void {
    if (this.spotlit === (this.spotlit = cells.join())) return;
    for (const cell of cells.toReversed()) this.game.reveal(cell);
  }

  private readonly describe = () => {
    const { game, aria } = this;
    const cells = !aria || game.hidden || game.clock.stops.has('offscreen') ? undefined : game.scene.cells;
    if (cells) aria?.update(cells, this.ratio, this.scroll, game.cursor.cell);
    else aria?.clear();
  };
}
