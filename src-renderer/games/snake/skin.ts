import { fillDisc, shade } from '../../board/art.ts';
import type { Disc } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES } from '../../theme.ts';
import { ahead, type Bearing, QUARTER } from './spine.ts';

export const OUTLINE = shade(HUES.green, -0.62);

/** From the edge of the body to its back. Bands run lengthwise, so a cell looks the same while the snake slides through it. */
const BANDS = [
  { colour: OUTLINE, share: 1, extra: 0.035 },
  ...[-0.24, -0.15, -0.07, 0, 0.07, 0.14].map((light, index) => ({
    colour: shade(HUES.green, light),
    share: 1 - index * 0.12,
    extra: 0,
  })),
];

/** A cross-section of the body. */
export type Ring = Disc & Bearing;

/** A tube through some rings, melted together with some balls. Its ends are cut square, to meet the next tube. */
export function paintSkin(brush: Brush, rings: readonly Ring[], balls: readonly Disc[]): void {
  for (const { colour, share, extra } of BANDS) {
    const reach = (ball: Disc) => ball.radius * share + extra;
    const side = (turn: number) => rings.map((ring) => ahead(ring, ring.angle + turn, reach(ring)));
    brush.beginPath();
    for (const { x, y } of [...side(QUARTER), ...side(-QUARTER).toReversed()]) brush.lineTo(x, y);
    brush.fillStyle = colour;
    brush.fill();
    for (const ball of balls) fillDisc(brush, { ...ball, radius: reach(ball) }, colour);
  }
}
