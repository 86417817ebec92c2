import { turnBetween } from '../../../src-core/games/snake/directions.ts';
import { courseOf, gazeOf, headingOf } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { clamp } from '../../../src-core/grid.ts';
import { fillDisc } from '../../board/art.ts';
import {
  type Box,
  boxAround,
  type CellGrid,
  contains,
  grow,
  middleOf,
  type Point,
} from '../../board/geometry.ts';
import { easeOut, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { type Face, paintFace } from './face.ts';
import { paintSkin, type Ring } from './skin.ts';
import { ahead, along, angleOf, CENTRE, QUARTER, type Stretch, stretchesOf } from './spine.ts';

// Lengths are in cells. Depth is the distance back along the spine from the exit of the first stretch.

const RADIUS = { body: 0.36, tip: 0.1, nape: 0.4, skull: 0.45, snout: 0.33 };
/** How far a part can be painted from the points that it is built on. */
const REACH = { body: 0.4, head: 0.5 };
const SNOUT_AHEAD = 0.22;
const TAPER = 2;
/** How far the tip of the tail rests from the back of its cell. */
const TIP_INSET = 0.2;
/** The share of a turn that the head makes as soon as the key is down. */
const LEAN = 0.3;
const RINGS = 12;
/** Spots move with the snake, so only the neck has them: the rest of it need not be painted again. */
const SPOTS = { count: 6, first: 0.25, apart: 0.55, radius: 0.125 };

export interface Posture extends Omit<Face, 'gaze'> {
  /** How far the head has come from the centre of one cell to the next: from 0 to 1. */
  readonly glide: number;
}

/** The snake at one moment of a step. */
export class SnakeFigure {
  private readonly stretches: readonly Stretch[];
  private readonly neckDepth: number;
  private readonly tipDepth: number;

  constructor(
    private readonly grid: CellGrid,
    private readonly state: State,
    private readonly posture: Posture,
  ) {
    const crashed = state.phase === 'lost';
    this.stretches = stretchesOf(state);
    this.neckDepth = 1 - posture.glide;
    // The tail stays where it is on a step that grows the snake, and on one that fails.
    const lag = state.fed || crashed ? 0 : this.neckDepth;
    this.tipDepth = this.stretches.length - 1 - TIP_INSET + lag;
  }

  draw(pen: Pen): void {
    const all = () => {
      for (let index = Math.floor(this.tipDepth); index > 0; index--) this.drawStretch(pen, index);
      this.drawHead(pen);
      this.drawSpots(pen);
    };
    if (this.state.options.arena === 'wrap') pen.within(this.grid, all);
    else all();
  }

  private drawStretch(pen: Pen, index: number): void {
    const { cell, enters, leaves } = this.stretches[index];
    const side = this.grid.cellWidth;
    if (index + 1 + TAPER <= this.tipDepth) {
      const whole = sprite(`snake ${enters} ${leaves}`, side, side, (brush) => {
        brush.setTransform(side, 0, 0, side, side / 2, side / 2);
        paintSkin(brush, this.ringsOf(index), []);
      });
      return pen.sprite(whole, this.grid.centre(cell));
    }
    const rings = this.ringsOf(index);
    const tip = index + 1 > this.tipDepth ? rings.slice(0, 1) : [];
    this.drawPart(
      pen,
      cell,
      boxAround(rings, REACH.body),
      `${enters} ${leaves} ${this.tipDepth - index}`,
      (brush) => paintSkin(brush, rings, tip),
    );
  }

  private drawHead(pen: Pen): void {
    const [{ cell, leaves }] = this.stretches;
    const rings = this.ringsOf(0);
    const angle = this.headAngle();
    // The head keeps to the lines between the centres of cells, and the neck rounds the corner behind it.
    const skull = { ...ahead(CENTRE, angleOf(leaves), this.posture.glide), radius: RADIUS.skull };
    const snout = { ...ahead(skull, angle, SNOUT_AHEAD), radius: RADIUS.snout };
    const neck = rings[RINGS];
    const nape = { ...skull, angle: Math.atan2(skull.y - neck.y, skull.x - neck.x), radius: RADIUS.nape };
    const face = { ...this.posture, gaze: angleOf(gazeOf(this.state)) - angle };
    const lips = ahead(skull, angle, REACH.head);
    const extent = boxAround([...rings, skull, lips], REACH.head);
    this.drawPart(pen, cell, extent, JSON.stringify([neck, skull, angle, face]), (brush) => {
      paintSkin(brush, [...rings, nape], [skull, snout]);
      brush.translate(skull.x, skull.y);
      brush.rotate(angle);
      paintFace(brush, face);
    });
  }

  private headAngle(): number {
    const { state, posture } = this;
    const [{ enters, leaves }] = this.stretches;
    if (state.phase === 'lost') return angleOf(leaves);
    const unfinished = turnBetween(enters, leaves) * (1 - LEAN) * (1 - easeOut(posture.glide));
    const begun = turnBetween(headingOf(state), courseOf(state)) * LEAN;
    return angleOf(leaves) + (begun - unfinished) * QUARTER;
  }

  private drawSpots(pen: Pen): void {
    for (let spot = 0; spot < SPOTS.count; spot++) {
      const depth = this.neckDepth + SPOTS.first + spot * SPOTS.apart;
      if (depth > this.tipDepth) return;
      const index = Math.floor(depth);
      const ring = this.ringAt(index, depth);
      const radius = (SPOTS.radius * (1 - spot / (SPOTS.count + 2)) * ring.radius) / RADIUS.body;
      this.drawPart(
        pen,
        this.stretches[index].cell,
        boxAround([ring], radius),
        `spot ${ring.x} ${ring.y} ${radius}`,
        (brush) => fillDisc(brush, { ...ring, radius }, HUES.yellow),
      );
    }
  }

  /** The part of a stretch that the snake covers, from back to front. */
  private ringsOf(index: number): Ring[] {
    const [back, front] = [Math.min(index + 1, this.tipDepth), Math.max(index, this.neckDepth)];
    return Array.from({ length: RINGS + 1 }, (_, ring) =>
      this.ringAt(index, lerp(back, front, ring / RINGS)),
    );
  }

  private ringAt(index: number, depth: number): Ring {
    const plump = Math.sin(clamp((this.tipDepth - depth) / TAPER, 0, 1) * QUARTER);
    return {
      ...along(this.stretches[index], index + 1 - depth),
      radius: lerp(RADIUS.tip, RADIUS.body, plump),
    };
  }

  /** Paints in units of a cell, from its centre, and only within `extent`. */
  private drawPart(pen: Pen, cell: number, extent: Box, key: string, paint: (brush: Brush) => void): void {
    const side = this.grid.cellWidth;
    const [width, height] = [extent.width * side, extent.height * side];
    for (const centre of this.imagesOf(this.grid.centre(cell))) {
      const box = { x: centre.x + extent.x * side, y: centre.y + extent.y * side, width, height };
      if (!contains(grow(this.grid, Math.max(width, height) / 2), middleOf(box))) continue;
      pen.shape(box, key, (brush) => {
        brush.transform(side, 0, 0, side, centre.x, centre.y);
        paint(brush);
      });
    }
  }

  /** On a board that wraps around, what sticks out over one edge shows at the other. */
  private imagesOf(centre: Point): Point[] {
    const { grid } = this;
    const laps = this.state.options.arena === 'wrap' ? [-1, 0, 1] : [0];
    return laps.flatMap((across) =>
      laps.map((down) => ({ x: centre.x + across * grid.width, y: centre.y + down * grid.height })),
    );
  }
}
