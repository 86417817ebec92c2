import type { Pair } from '../../../src-core/games/link/board.ts';
import type { Route } from '../../../src-core/games/link/route.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { Animation } from '../../board/animation.ts';
import { drawWell } from '../../board/art.ts';
import { Effects } from '../../board/effects.ts';
import { type Area, CellGrid, contains, grow, type Point } from '../../board/geometry.ts';
import { easeBack, easeOut } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { HUES, look } from '../../theme.ts';
import { type Face, facesFor } from './faces.ts';
import { Slides } from './slides.ts';
import { cornersOf, drawPath, type Marker, markerSprite, TILE_ASPECT, tileSprite } from './tile-art.ts';

const MS = { arrive: 200, wave: 180, lift: 90, vanish: 260, path: 380, refusal: 750, pulse: 1200 };
const SPARKS = [HUES.yellow, '#ffffff', HUES.orange, HUES.cyan];

const gridFor = (area: Area, { board }: State) =>
  new CellGrid(area, board, { aspect: TILE_ASPECT, margin: 0.55 });

/** The board as it is drawn, a little behind the rules. */
export class BoardPicture {
  grid: CellGrid;
  faceOf: (kind: number) => Face;
  readonly effects = new Effects();
  readonly arrival = new Animation(MS.arrive);
  readonly lift = new Animation(MS.lift);
  readonly hintPulse = new Animation(MS.pulse);
  hovered = 0;
  /** The kind whose tiles are marked as twins, or 0. */
  twinKind = 0;
  private readonly slides: Slides;

  private refusal?: { route: Route; start: number };

  constructor(
    public area: Area,
    private state: State,
  ) {
    this.grid = gridFor(area, state);
    this.faceOf = facesFor(state);
    this.slides = new Slides(state.board);
  }

  resize(area: Area): void {
    this.area = area;
    this.grid = gridFor(area, this.state);
    this.effects.clear();
  }

  /** Moves on to a new state. With `rearranged`, tiles appear in their new cells instead of sliding there. */
  follow(state: State, rearranged: boolean): void {
    if (rearranged) {
      this.slides.jumpTo(state.board);
      this.arrival.start();
    } else if (state.board !== this.state.board) this.slides.slideTo(state.board);
    this.state = state;
    this.refusal = undefined;
  }

  /** The tile that is drawn at a point, sliding or not; 0 if there is none. */
  tileAt(point: Point): number {
    const { grid } = this;
    const sliding = this.slides.findMoving(({ row, column }) =>
      contains(grid.around(grid.at(row, column)), point),
    );
    return sliding ?? this.state.board.cells[grid.cellAt(point) ?? -1] ?? 0;
  }

  centreOf(tile: number): Point {
    const { row, column } = this.slides.placeOf(tile);
    return this.grid.at(row, column);
  }

  /** Call before `follow`, while the pair is still on the board. */
  showPair(pair: Pair, route: Route): void {
    const { grid, effects } = this;
    const corners = cornersOf(grid, route.points);
    const still = look.reducedMotion;
    for (const tile of pair) {
      const [centre, face] = [this.centreOf(tile), this.faceOf(this.state.kinds[tile])];
      effects.add(MS.vanish, (pen, t) =>
        pen.sprite(tileSprite(grid, face, 'chosen'), centre, {
          scale: still ? 1 : easeBack(1 - t),
          alpha: 1 - t * t,
        }),
      );
      effects.burst(centre, grid.cellWidth * 1.1, SPARKS, 9, 70);
    }
    effects.add(MS.path, (pen, t) =>
      drawPath(pen, corners, grid.cellWidth, {
        share: still ? 1 : Math.min(1, 0.3 + t * 4),
        alpha: 2.2 * (1 - t),
      }),
    );
  }

  showRefusal(route: Route): void {
    this.refusal = { route, start: performance.now() };
  }

  draw(pen: Pen, hintIsProven: boolean): void {
    const { grid, slides, state } = this;
    slides.beginFrame(pen.now);
    if (slides.anyMoving) pen.animate();
    drawWell(pen, grow(grid, Math.round(grid.cellWidth * 0.16)), grid.cellWidth * 0.28);
    for (const tile of state.board.cells) {
      if (tile === 0 || tile === state.chosen) continue;
      const centre = this.centreOf(tile);
      const delay = (MS.wave * (centre.x - grid.x + centre.y - grid.y)) / (grid.width + grid.height);
      const arrived = this.arrival.progress(pen, delay);
      const scale = arrived < 1 ? 0.5 + 0.5 * easeBack(arrived) : 1;
      const finish = tile === this.hovered ? 'hovered' : 'plain';
      pen.sprite(tileSprite(grid, this.faceOf(state.kinds[tile]), finish), centre, { scale });
    }

    const mark = (tiles: readonly number[], marker: Marker, pose = {}) => {
      for (const tile of tiles) pen.sprite(markerSprite(grid, marker), this.centreOf(tile), pose);
    };
    if (this.twinKind)
      mark(
        state.board.cells.filter((tile) => state.kinds[tile] === this.twinKind),
        'twin',
      );
    if (state.hint) {
      const t = this.hintPulse.progress(pen);
      const scale = t < 1 ? 1 + 0.14 * Math.sin(t * 3 * Math.PI) ** 2 : 1;
      mark(
        state.hint.pair.filter((tile) => tile !== state.chosen),
        hintIsProven ? 'hint' : 'unproven',
        { scale },
      );
    }
    if (state.chosen) {
      const { x, y } = this.centreOf(state.chosen);
      const lifted = {
        x,
        y: y - grid.cellHeight * (0.05 + 0.05 * easeOut(this.lift.progress(pen))),
      };
      pen.sprite(tileSprite(grid, this.faceOf(state.kinds[state.chosen]), 'chosen'), lifted);
      pen.sprite(markerSprite(grid, 'chosen'), lifted);
    }
    if (this.refusal) {
      const { route, start } = this.refusal;
      const alpha = Math.min(1, 4 * (1 - pen.progress(start, MS.refusal)));
      drawPath(pen, cornersOf(grid, route.points), grid.cellWidth, { alpha, blocked: true });
      mark(route.blockers, 'blocker', { alpha });
    }
    this.effects.draw(pen);
  }
}
