import type { SkinId } from '../../../src-core/games/snake/skins.ts';
import { fillDisc, shade } from '../../board/art.ts';
import type { Disc } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { ahead, type Bearing, QUARTER } from './spine.ts';

/** A star of so many points, whose valleys reach a share of its radius. */
type Shape = readonly [points: number, valley: number];

interface Design {
  readonly body: string;
  /** A line down the back. */
  readonly stripe?: string;
  /** The spots on the neck. They are round unless they have a shape. */
  readonly spots: string;
  readonly shape?: Shape;
  readonly horns?: string;
}

const DESIGNS: Record<SkinId, Design> = {
  grass: { body: HUES.green, spots: HUES.yellow },
  coral: { body: '#ff7d6b', spots: '#fff3dc', shape: [2, 0.62] },
  ocean: { body: '#2fb4f0', stripe: '#c9f4ff', spots: '#0f5fb8', shape: [3, 0.5] },
  ivory: { body: '#f7f3ea', spots: '#f0568c', shape: [5, 0.7] },
  night: { body: '#8462f0', stripe: '#3b2694', spots: '#ffe680', shape: [4, 0.35] },
  dragon: { body: '#ffc12e', stripe: '#e5482f', spots: '#fff6cf', shape: [5, 0.45], horns: '#e5482f' },
};

export const SPOT_REACH = 1.7;

/** A cross-section of the body. */
export type Ring = Disc & Bearing;

export class Skin {
  readonly outline: string;
  readonly horns?: string;
  private readonly design: Design;
  /** From the edge of the body to its back. Bands run lengthwise, so a cell looks the same while the snake slides through it. */
  private readonly bands: readonly { colour: string; share: number; extra: number }[];
  readonly id: SkinId;

  constructor(id: SkinId) {
    this.id = id;
    const { body, horns } = (this.design = DESIGNS[id]);
    this.outline = shade(body, -0.62);
    this.horns = horns;
    this.bands = [
      { colour: this.outline, share: 1, extra: 0.035 },
      ...[-0.24, -0.15, -0.07, 0, 0.07, 0.14].map((light, index) => ({
        colour: shade(body, light),
        share: 1 - index * 0.12,
        extra: 0,
      })),
    ];
  }

  /** A tube through some rings, melted together with some balls. Its ends are cut square, to meet the next tube. */
  paintBody(brush: Brush, rings: readonly Ring[], balls: readonly Disc[] = []): void {
    const paintTube = (colour: string, reach: (ring: Disc) => number) => {
      const side = (turn: number) => rings.map((ring) => ahead(ring, ring.angle + turn, reach(ring)));
      brush.beginPath();
      for (const { x, y } of [...side(QUARTER), ...side(-QUARTER).toReversed()]) brush.lineTo(x, y);
      brush.fillStyle = colour;
      brush.fill();
    };
    for (const { colour, share, extra } of this.bands) {
      const reach = (ball: Disc) => ball.radius * share + extra;
      paintTube(colour, reach);
      for (const ball of balls) fillDisc(brush, { ...ball, radius: reach(ball) }, colour);
    }
    if (this.design.stripe) paintTube(this.design.stripe, (ring) => ring.radius * 0.24);
  }

  /** It reaches up to `SPOT_REACH` times its radius. */
  paintSpot(brush: Brush, spot: Ring): void {
    const { spots, shape } = this.design;
    if (!shape) return fillDisc(brush, spot, spots);
    const [points, valley] = shape;
    for (let corner = 0; corner < 2 * points; corner++) {
      const reach = spot.radius * SPOT_REACH * (corner % 2 ? valley : 1);
      const { x, y } = ahead(spot, spot.angle + (corner * Math.PI) / points, reach);
      brush.lineTo(x, y);
    }
    brush.fillStyle = spots;
    brush.fill();
  }
}
