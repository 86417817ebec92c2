import { distance } from '../../../src-core/games/mines/field.ts';
import type { State } from '../../../src-core/games/mines/state.ts';
import { Animation } from '../../board/animation.ts';
import { drawWell } from '../../board/art.ts';
import { Effects } from '../../board/effects.ts';
import { type Area, CellGrid, grow } from '../../board/geometry.ts';
import { easeBack, easeOut, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import type { Sprite } from '../../board/sprites.ts';
import { HUES, look, RAINBOW } from '../../theme.ts';
import { cellSprite, type Finish, roleSprite } from './cell-art.ts';
import { type Face, faceOf } from './faces.ts';
import { Header } from './header.ts';
import { type Role, rolesOf } from './hints.ts';

const MS = { fade: 80, plant: 170, pulse: 900 };
/** A change travels outward at so many milliseconds a cell, or faster if it would take longer than `most` in all. */
const WAVES = { open: { perCell: 14, most: 220 }, end: { perCell: 70, most: 750 } };
/** The header's share of the height. */
const HEADER = 0.125;
const FIRE = [HUES.orange, HUES.yellow, HUES.red];
/** However many mines there are, about this many sparkle at the end. */
const MOST_BURSTS = 20;

const LARGEST_CELL = 56;

/** What the player's hand is doing to the board. */
export interface Touch {
  readonly hovered?: number;
  readonly pressed: readonly number[];
  readonly onFace: boolean;
}

/** The field as it is drawn, a little behind the rules. */
export class FieldPicture {
  readonly grid: CellGrid;
  readonly header: Header;
  readonly hintPulse = new Animation(MS.pulse);
  roles: ReadonlyMap<number, Role>;
  private readonly effects = new Effects();
  private faces: readonly Face[];
  /** The cells that a wave has yet to pass: what they show until then, and when it comes. */
  private readonly turning = new Map<number, { was: Face; at: number }>();
  private state: State;

  constructor(area: Area, state: State) {
    this.state = state;
    const band = area.height * HEADER;
    const { cellHeight } = new CellGrid({ ...area, height: area.height - band }, state.field, {
      largestPixels: LARGEST_CELL,
    });
    const grid = (this.grid = new CellGrid(area, state.field, {
      margin: { top: 0.5 + band / cellHeight },
      largestPixels: LARGEST_CELL,
    }));
    const centre = { x: grid.x + grid.width / 2, y: grid.y - this.rim - band * 0.48 };
    this.header = new Header(centre, Math.round(band * 0.66));
    this.faces = state.covers.map((_, cell) => faceOf(state, cell));
    this.roles = rolesOf(state);
  }

  private get rim(): number {
    return Math.round(Math.max(3, this.grid.cellWidth * 0.16));
  }

  /** Moves on to a new state. Its changes spread from `origin`; those next to it show at once. */
  follow(state: State, origin: number): void {
    const before = this.faces;
    this.state = state;
    this.faces = before.map((_, cell) => faceOf(state, cell));
    this.roles = rolesOf(state);
    if (look.reducedMotion) return;

    const changed = [...before.keys()].filter((cell) => before[cell] !== this.faces[cell]);
    const distances = changed.map((cell) => distance(this.grid, origin, cell));
    const { perCell, most } = state.phase === 'lost' ? WAVES.end : WAVES.open;
    const pace = Math.min(perCell, most / Math.max(1, ...distances));
    const now = performance.now();
    changed.forEach((cell, index) => {
      if (distances[index] < 2) this.turning.delete(cell);
      else this.turning.set(cell, { was: before[cell], at: now + (distances[index] - 2) * pace });
    });
  }

  plant(cell: number): void {
    if (look.reducedMotion) return;
    const { grid } = this;
    this.effects.add(MS.plant, (pen, t) =>
      pen.sprite(cellSprite(grid.cellWidth, this.faces[cell]), grid.centre(cell), {
        scale: lerp(1.3, 1, easeBack(t)),
      }),
    );
  }

  explode(cell: number): void {
    const { effects, grid } = this;
    const [centre, reach] = [grid.centre(cell), this.header.button.width * 2];
    effects.ring(centre, reach * 1.3, HUES.orange);
    effects.ring(centre, reach * 0.8, HUES.yellow, 90);
    effects.burst(centre, reach, FIRE, 16);
    this.sparkle('mine', FIRE, (other) => (this.turning.get(other)?.at ?? 0) - performance.now());
  }

  celebrate(): void {
    const { grid } = this;
    this.sparkle('flag', RAINBOW, (cell) => (WAVES.end.most * (grid.centre(cell).x - grid.x)) / grid.width);
  }

  draw(pen: Pen, elapsed: number, { hovered, pressed, onFace }: Touch): void {
    const { grid, state } = this;
    drawWell(pen, grow(grid, this.rim), this.rim * 1.7);
    this.header.draw(pen, state, elapsed, { anxious: pressed.length > 0, pressed: onFace });

    const down = new Set([...pressed, ...state.waiting]);
    this.drawCells(pen, (cell) => (down.has(cell) ? 'pressed' : cell === hovered ? 'hovered' : 'plain'));

    this.drawHint(pen, down);
    this.effects.draw(pen);
  }

  private drawCells(pen: Pen, finishOf: (cell: number) => Finish): void {
    const { grid, turning } = this;
    // Up to 1,500 cells share a dozen sprites, so each is fetched once a frame.
    const fetched: Partial<Record<Face, Sprite>> = {};
    const plain = (face: Face) => (fetched[face] ??= cellSprite(grid.cellWidth, face));
    this.faces.forEach((face, cell) => {
      const [centre, finish, turn] = [grid.centre(cell), finishOf(cell), turning.get(cell)];
      const t = turn && finish !== 'pressed' ? pen.progress(turn.at, MS.fade) : 1;
      if (t > 0)
        pen.sprite(finish === 'plain' ? plain(face) : cellSprite(grid.cellWidth, face, finish), centre);
      if (turn && t < 1) pen.sprite(plain(turn.was), centre, { alpha: 1 - easeOut(t) });
      else turning.delete(cell);
    });
  }

  private drawHint(pen: Pen, down: ReadonlySet<number>): void {
    const { grid } = this;
    const pulse = this.hintPulse.progress(pen);
    for (const [cell, role] of this.roles) {
      const swell = role === 'safe' && pulse < 1 ? 0.2 * Math.sin(pulse * 2 * Math.PI) ** 2 : 0;
      const scale = down.has(cell) ? 0.85 : 1 + swell;
      const { x, y } = grid.centre(cell);
      // On a flag the sign moves to a corner, so that the flag stays in sight.
      const aside = this.faces[cell] === 'flag' || this.faces[cell] === 'wrong' ? grid.cellWidth * 0.27 : 0;
      pen.sprite(
        roleSprite(grid.cellWidth, role),
        { x: x + aside, y: y + aside },
        { scale: aside ? scale / 2 : scale },
      );
    }
  }

  private sparkle(face: Face, colours: readonly string[], delayOf: (cell: number) => number): void {
    const { grid } = this;
    const cells = [...this.faces.keys()].filter((cell) => this.faces[cell] === face);
    const reach = Math.max(grid.cellWidth, this.header.button.width * 0.7);
    for (const cell of cells.filter((_, index) => index % Math.ceil(cells.length / MOST_BURSTS) === 0)) {
      this.effects.burst(grid.centre(cell), reach, colours, 7, Math.max(0, delayOf(cell)));
    }
  }
}
