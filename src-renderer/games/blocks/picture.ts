import { isGrounded, landed, VISIBLE_ROWS } from '../../../src-core/games/blocks/field.ts';
import { MODES } from '../../../src-core/games/blocks/modes.ts';
import { type Event, LOCK_MS, type State } from '../../../src-core/games/blocks/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { Animation } from '../../board/animation.ts';
import type { Area, CellGrid } from '../../board/geometry.ts';
import { easeOut } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { blockSprite, drawPiece, drawRow, ghostSprite, glareSprite } from './block-art.ts';
import { Callouts } from './callouts.ts';
import { CLEAR_MS, Flourishes } from './flourishes.ts';
import { gridFor } from './layout.ts';
import { drawTrays } from './trays.ts';
import { drawField } from './well.ts';

const MS = { turn: 110, sinkAfter: CLEAR_MS * 0.45, sink: 110, rise: 120, petrify: 700 };
const DANGER_ROWS = VISIBLE_ROWS - 4;

/** The game as it is drawn. The piece is always where the rules have it; only the stack lags, after a clear or a rise. */
export class BlocksPicture {
  readonly grid: CellGrid;
  private readonly flourishes: Flourishes;
  private readonly callouts: Callouts;
  private readonly glint = new Animation(MS.turn);
  private readonly sinking = new Animation(MS.sink);
  private readonly rising = new Animation(MS.rise);
  private readonly petrifying = new Animation(MS.petrify);
  /** The heights, in order, of the rows that the latest piece cleared. */
  private cleared: readonly number[] = [];
  /** How many rows of garbage came up under it. */
  private raised = 0;
  private state: State;

  constructor(area: Area, state: State) {
    this.state = state;
    this.grid = gridFor(area);
    this.flourishes = new Flourishes(this.grid);
    this.callouts = new Callouts(this.grid);
  }

  follow(state: State, events: readonly Event[]): void {
    const ended = isLive(this.state.phase) && !isLive(state.phase);
    this.state = state;
    const raises = events.some(({ type }) => type === 'raised');
    for (const event of events) this.react(event, raises);
    if (ended && state.phase === 'lost') this.petrifying.start();
    if (ended && state.phase === 'won') this.flourishes.fireworks();
  }

  draw(pen: Pen, withGhost: boolean): void {
    const { grid, state } = this;
    drawField(pen, grid, state.field.length >= DANGER_ROWS);
    drawTrays(pen, grid, state);
    this.drawStack(pen);
    this.flourishes.draw(pen);
    if (isLive(state.phase)) this.drawFalling(pen, withGhost && !MODES[state.mode].plain);
    this.callouts.draw(pen);
  }

  /** A piece that garbage `raises` does not stay where its flash would be. */
  private react(event: Event, raises: boolean): void {
    const { flourishes, callouts, state } = this;
    if (event.type === 'blocked') flourishes.bump(state.piece, event.direction);
    else if (event.type === 'hard-dropped') flourishes.hardDrop(event.piece, event.rows);
    else if (event.type === 'levelled') callouts.level(event.level);
    else if (event.type === 'raised') {
      this.raised = event.rows;
      this.rising.start();
    } else if (event.type === 'turned') {
      this.glint.start();
      if (event.spun) flourishes.spin(state.piece);
    } else if (event.type === 'locked') {
      const { piece, full, feat, points } = event;
      [this.cleared, this.raised] = [full.map(({ y }) => y), 0];
      if (full.length > 0) {
        this.sinking.start();
        flourishes.clear(full);
      } else if (!raises) flourishes.lock(piece);
      if (points > 0) callouts.feat(feat, points);
      if (feat.perfect) flourishes.fireworks();
    }
  }

  private drawStack(pen: Pen): void {
    const { field, phase } = this.state;
    const sunk = this.sinking.progress(pen, MS.sinkAfter) ** 2;
    const stoneRows = phase === 'lost' ? this.petrifying.progress(pen) * field.length : 0;
    const { grid, raised } = this;
    const below = raised * (1 - easeOut(this.rising.progress(pen)));
    // Garbage comes up through the floor.
    pen.within({ x: grid.x, y: 0, width: grid.width, height: grid.y + grid.height }, () =>
      field.forEach((cells, y) => {
        const before = this.cleared.reduce(
          (height, gone) => (gone + raised <= height ? height + 1 : height),
          y,
        );
        drawRow(pen, grid, cells, y - below + (before - y) * (1 - sunk), y < stoneRows);
      }),
    );
  }

  private drawFalling(pen: Pen, withGhost: boolean): void {
    const { grid } = this;
    const { mode, field, piece, lockLeft } = this.state;
    const size = grid.cellWidth;
    if (withGhost) drawPiece(pen, grid, landed(field, piece), ghostSprite(piece.kind, size));
    drawPiece(pen, grid, piece, blockSprite(piece.kind, size));
    // It pales as its lock delay runs out, and glints on a turn, which an O would otherwise not show.
    if (isGrounded(field, piece) && !MODES[mode].still) pen.idle();
    const alpha = Math.max(0.55 * (1 - lockLeft / LOCK_MS), 0.3 * (1 - this.glint.progress(pen)));
    drawPiece(pen, grid, piece, glareSprite(size), { alpha });
  }
}
