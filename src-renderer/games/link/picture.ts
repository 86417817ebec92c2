import type { Pair } from '../../../src-core/games/link/board.ts';
import { Field } from '../../../src-core/games/link/field.ts';
import { isStarred } from '../../../src-core/games/link/goals.ts';
import { findRoute, type Route } from '../../../src-core/games/link/route.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { STONE } from '../../../src-core/grid.ts';
import { Animation } from '../../board/animation.ts';
import { drawWell } from '../../board/art.ts';
import { Effects } from '../../board/effects.ts';
import { type Area, CellGrid, contains, grow, type Point } from '../../board/geometry.ts';
import { easeBack, easeOut } from '../../board/motion.ts';
import type { Pen, Pose } from '../../board/pen.ts';
import { HUES, look } from '../../theme.ts';
import { type Face, facesFor } from './faces.ts';
import { backSprite, drawShift, fuseSprite, iceSprite, starSprite, stoneSprite } from './obstacle-art.ts';
import { Slides } from './slides.ts';
import { placeOf } from './staging.ts';
import {
  cornersOf,
  drawPath,
  type Finish,
  type Marker,
  markerSprite,
  TILE_ASPECT,
  tileSprite,
} from './tile-art.ts';

const MS = { arrive: 200, wave: 180, lift: 90, vanish: 260, path: 380, refusal: 750, pulse: 1200 };
const SPARKS = [HUES.yellow, '#ffffff', HUES.orange, HUES.cyan];

const gridFor = (area: Area, { board, options }: State) =>
  new CellGrid(area, board, { aspect: TILE_ASPECT, margin: options.shift === 'none' ? 0.55 : 0.62 });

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
  area: Area;
  state: State;

  constructor(area: Area, state: State) {
    this.area = area;
    this.state = state;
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
    return Math.max(0, sliding ?? this.state.board.cells[grid.cellAt(point) ?? -1] ?? 0);
  }

  /** Of a tile, or of a stone as a route names it. */
  centreOf(tile: number): Point {
    if (tile < 0) return this.grid.centre(-1 - tile);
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

  draw(pen: Pen, hintIsProven: boolean, guided?: Pair): void {
    const { grid, slides, state } = this;
    slides.beginFrame(pen.now);
    if (slides.anyMoving) pen.animate();
    drawWell(pen, grow(grid, Math.round(grid.cellWidth * 0.16)), grid.cellWidth * 0.28);
    drawShift(pen, grid, state.options.shift);
    for (const [cell, tile] of state.board.cells.entries()) {
      if (tile === STONE) pen.sprite(stoneSprite(grid), grid.centre(cell));
      if (tile <= 0 || tile === state.chosen) continue;
      const centre = this.centreOf(tile);
      const delay = (MS.wave * (centre.x - grid.x + centre.y - grid.y)) / (grid.width + grid.height);
      const arrived = this.arrival.progress(pen, delay);
      const scale = arrived < 1 ? 0.5 + 0.5 * easeBack(arrived) : 1;
      this.drawTile(pen, tile, centre, tile === this.hovered ? 'hovered' : 'plain', { scale });
    }
    for (const [tile, moves] of state.fuses)
      if (tile !== state.chosen) pen.sprite(fuseSprite(grid, moves), this.centreOf(tile));

    const mark = (tiles: readonly number[], marker: Marker, pose = {}) => {
      for (const tile of tiles) pen.sprite(markerSprite(grid, marker), this.centreOf(tile), pose);
    };
    if (this.twinKind)
      mark(
        state.board.cells.filter(
          (tile) => state.kinds[tile] === this.twinKind && !state.hidden.includes(tile),
        ),
        'twin',
      );
    if (guided) {
      const { points } = findRoute(new Field(state.board), ...guided);
      drawPath(pen, cornersOf(grid, points), grid.cellWidth * 0.8, { alpha: 0.75 });
      for (const tile of guided)
        if (tile !== state.chosen) this.drawTile(pen, tile, this.centreOf(tile), 'hovered');
      mark(
        guided.filter((tile) => tile !== state.chosen),
        'guide',
      );
    }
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
      this.drawTile(pen, state.chosen, lifted, 'chosen');
      pen.sprite(markerSprite(grid, 'chosen'), lifted);
      for (const [tile, moves] of state.fuses)
        if (tile === state.chosen) pen.sprite(fuseSprite(grid, moves), lifted);
    }
    if (this.refusal) {
      const { route, start } = this.refusal;
      const alpha = Math.min(1, 4 * (1 - pen.progress(start, MS.refusal)));
      drawPath(pen, cornersOf(grid, route.points), grid.cellWidth, { alpha, blocked: true });
      mark(route.blockers, 'blocker', { alpha });
    }
    this.effects.draw(pen);
  }

  private drawTile(pen: Pen, tile: number, centre: Point, finish: Finish, pose?: Pose): void {
    const { grid, state } = this;
    if (finish !== 'chosen' && state.hidden.includes(tile))
      return pen.sprite(backSprite(grid, placeOf(state.options)), centre, pose);
    const frozen = state.ice.includes(tile);
    pen.sprite(tileSprite(grid, this.faceOf(state.kinds[tile]), frozen ? 'plain' : finish), centre, pose);
    if (frozen) pen.sprite(iceSprite(grid), centre, pose);
    if (isStarred(state, tile)) pen.sprite(starSprite(grid), centre, pose);
  }
}
