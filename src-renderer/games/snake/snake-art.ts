import { cellBeyond, portalsOf, turnBetween } from '../../../src-core/games/snake/directions.ts';
import { courseOf, gazeOf, headingOf } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { oppositeOf } from '../../../src-core/compass.ts';
import { clamp } from '../../../src-core/grid.ts';
import { type Box, boxAround, type CellGrid } from '../../board/geometry.ts';
import { easeOut, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { type Face, paintFace } from './face.ts';
import { drawPart } from './parts.ts';
import { besidePortal } from './portal-art.ts';
import { type Ring, type Skin, SPOT_REACH } from './skin.ts';
import { ahead, along, angleOf, CENTRE, QUARTER, type Stretch, stretchesOf } from './spine.ts';

// Lengths are in cells. Depth is the distance back along the spine from the exit of the first stretch.

const RADIUS = { body: 0.36, tip: 0.1, nape: 0.4, skull: 0.45, snout: 0.33 };
/** How far a part can be painted from the points that it is built on. */
const REACH = { body: 0.4, head: 0.5, horns: 0.8 };
const SNOUT_AHEAD = 0.22;
const TAPER = 2;
/** How far the tip of the tail rests from the back of its cell. */
const TIP_INSET = 0.2;
/** The share of a turn that the head makes as soon as the key is down. */
const LEAN = 0.3;
/** How far the body is drawn on into a portal, whose rim then hides the cut. */
const STUB = 0.3;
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
  private readonly grid: CellGrid;
  private readonly state: State;
  private readonly posture: Posture;
  private readonly skin: Skin;

  constructor(grid: CellGrid, state: State, posture: Posture, skin: Skin) {
    this.grid = grid;
    this.state = state;
    this.posture = posture;
    this.skin = skin;
    const stopped = state.phase === 'lost';
    this.stretches = stretchesOf(state);
    this.neckDepth = 1 - posture.glide;
    // The tail stays where it is on a step that grows the snake, and on one that fails.
    const lag = state.fed || stopped ? 0 : this.neckDepth;
    this.tipDepth = this.stretches.length - 1 - TIP_INSET + lag;
  }

  draw(pen: Pen): void {
    const onBoard = (draw: () => void) =>
      this.state.options.arena === 'wrap' ? pen.within(this.grid, draw) : draw();
    onBoard(() => {
      for (let index = Math.floor(this.tipDepth); index > 0; index--) {
        this.drawStretch(pen, index);
        this.drawStubs(pen, index);
      }
    });
    const [{ cell, leaves }] = this.stretches;
    const ends = this.portalAfter(0);
    if (ends) {
      // The head sinks into the middle of one end as it rises from the middle of the other.
      pen.within(besidePortal(this.grid, ends[0], oppositeOf(leaves)), () => this.drawHead(pen, cell));
      pen.within(besidePortal(this.grid, ends[1], leaves), () => this.drawHead(pen, ends[1]));
    } else onBoard(() => this.drawHead(pen, cell));
    onBoard(() => this.drawSpots(pen));
  }

  /** The two ends of the portal that a stretch leads into, the near one first. */
  private portalAfter(index: number): [number, number] | undefined {
    const { options } = this.state;
    const { cell, leaves } = this.stretches[index];
    const near = cellBeyond(options, cell, leaves);
    const far = portalsOf(options).get(near);
    return far === undefined ? undefined : [near, far];
  }

  private drawStubs(pen: Pen, index: number): void {
    const ends = this.portalAfter(index);
    if (!ends) return;
    const cut = this.ringAt(index, index);
    const stub = (cell: number, from: number) => {
      const rings = [from, from + STUB].map((at) => ({ ...cut, ...ahead(CENTRE, cut.angle, at) }));
      const key = `stub ${cut.angle} ${cut.radius}`;
      this.drawPart(pen, cell, boxAround(rings, REACH.body), key, (brush) =>
        this.skin.paintBody(brush, rings),
      );
    };
    stub(ends[0], -0.5);
    stub(ends[1], 0.5 - STUB);
  }

  private drawStretch(pen: Pen, index: number): void {
    const { cell, enters, leaves } = this.stretches[index];
    const side = this.grid.cellWidth;
    if (index + 1 + TAPER <= this.tipDepth) {
      const whole = sprite(`snake ${this.skin.id} ${enters} ${leaves}`, side, side, (brush) => {
        brush.setTransform(side, 0, 0, side, side / 2, side / 2);
        this.skin.paintBody(brush, this.ringsOf(index));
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
      (brush) => this.skin.paintBody(brush, rings, tip),
    );
  }

  private drawHead(pen: Pen, cell: number): void {
    const [{ leaves }] = this.stretches;
    const rings = this.ringsOf(0);
    const angle = this.headAngle();
    // The head keeps to the lines between the centres of cells, and the neck rounds the corner behind it.
    const skull = { ...ahead(CENTRE, angleOf(leaves), this.posture.glide), radius: RADIUS.skull };
    const snout = { ...ahead(skull, angle, SNOUT_AHEAD), radius: RADIUS.snout };
    const neck = rings[RINGS];
    const nape = { ...skull, angle: Math.atan2(skull.y - neck.y, skull.x - neck.x), radius: RADIUS.nape };
    const face = { ...this.posture, gaze: angleOf(gazeOf(this.state)) - angle };
    const lips = ahead(skull, angle, REACH.head);
    const extent = boxAround([...rings, skull, lips], this.skin.horns ? REACH.horns : REACH.head);
    this.drawPart(pen, cell, extent, JSON.stringify([neck, skull, angle, face]), (brush) => {
      this.skin.paintBody(brush, [...rings, nape], [skull, snout]);
      brush.translate(skull.x, skull.y);
      brush.rotate(angle);
      paintFace(brush, face, this.skin);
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
        boxAround([ring], radius * SPOT_REACH),
        `spot ${ring.x} ${ring.y} ${radius}`,
        (brush) => this.skin.paintSpot(brush, { ...ring, radius }),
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

  private drawPart(pen: Pen, cell: number, extent: Box, key: string, paint: (brush: Brush) => void): void {
    const part = { cell, extent, key: `${this.skin.id} ${key}`, paint };
    drawPart(pen, this.grid, this.state.options.arena === 'wrap', part);
  }
}
