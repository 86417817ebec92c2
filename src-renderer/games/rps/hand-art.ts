import type { Hand } from '../../../src-core/games/rps/hands.ts';
import { strokeThrough } from '../../board/art.ts';
import type { Point } from '../../board/geometry.ts';
import type { Brush } from '../../board/sprites.ts';

// A hand is drawn palm forwards in a square of side 1, pointing right from its wrist at (0, 0), with its thumb on top.

const SKIN = { light: '#ffdcb2', plain: '#fbc592', line: '#b5683a' };
const OUTLINE = 0.02;
const FINGER_WIDTH = 0.118;
const KNUCKLES = 0.46;
/** From the index finger down. */
const FINGERS = [
  { y: -0.19, length: 0.36 },
  { y: -0.062, length: 0.41 },
  { y: 0.066, length: 0.37 },
  { y: 0.19, length: 0.28 },
];

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

/** By hand: the angles of the fingers that are straight, the thumb's line, and how far the whole reaches. */
const POSES = [
  { angles: [], thumb: points([0.16, -0.15], [0.33, -0.24], [0.39, -0.03]), reach: 0.62 },
  { angles: [-0.3, 0.2], thumb: points([0.15, -0.15], [0.3, -0.17], [0.38, 0.05]), reach: 0.93 },
  {
    angles: [-0.2, -0.04, 0.12, 0.32],
    thumb: points([0.17, -0.13], [0.25, -0.31], [0.38, -0.43]),
    reach: 0.94,
  },
];

interface Limb {
  readonly line: readonly Point[];
  readonly width: number;
}

/** Limbs that are painted together have one outline around them all. */
function paintLimbs(brush: Brush, limbs: readonly Limb[], colour: string): void {
  for (const { line, width } of limbs) strokeThrough(brush, line, SKIN.line, width + 2 * OUTLINE);
  for (const { line, width } of limbs) strokeThrough(brush, line, colour, width);
}

/** `open` runs from 0 to 1 as the fingers straighten. */
export function paintHand(brush: Brush, hand: Hand, open = 1): void {
  const { angles, thumb } = POSES[hand];
  const straight = angles.map((angle, finger): Limb => {
    const { y, length } = FINGERS[finger];
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map((part) => part * length * open);
    return { line: points([KNUCKLES - 0.05, y], [KNUCKLES + across, y + down]), width: FINGER_WIDTH };
  });
  const palm = {
    line: points([0.16, 0], [0.25, -0.09], [0.37, -0.1], [0.37, 0.1], [0.25, 0.09], [0.16, 0]),
    width: 0.31,
  };
  const isFlat = angles.length === FINGERS.length;
  const thumbLimb = { line: thumb, width: 0.135 };
  paintLimbs(brush, [palm, ...straight, ...(isFlat ? [thumbLimb] : [])], SKIN.plain);
  for (const { line } of straight)
    strokeThrough(
      brush,
      [{ x: KNUCKLES + 0.05, y: (5 * line[0].y + line[1].y) / 6 }, line[1]],
      SKIN.light,
      FINGER_WIDTH * 0.45,
    );
  if (isFlat) {
    strokeThrough(brush, points([0.33, -0.14], [0.26, -0.03], [0.15, 0.01]), `${SKIN.line}80`, OUTLINE);
    strokeThrough(brush, points([0.41, -0.06], [0.37, 0.05], [0.37, 0.15]), `${SKIN.line}80`, OUTLINE);
    return;
  }
  for (const { y, length } of FINGERS.slice(angles.length).toReversed())
    paintLimbs(
      brush,
      [{ line: points([0.33, y], [KNUCKLES + length * 0.22, y]), width: FINGER_WIDTH * 0.95 }],
      SKIN.light,
    );
  paintLimbs(brush, [thumbLimb], SKIN.plain);
  // The root of the thumb has no outline: it grows out of the palm.
  strokeThrough(
    brush,
    [
      { x: 0.15, y: -0.04 },
      { ...thumb[0], y: thumb[0].y + 0.03 },
    ],
    SKIN.plain,
    0.17,
  );
}

/** A hand that points up, in a square around a point. */
export function paintRaisedHand(brush: Brush, hand: Hand, { x, y }: Point, size: number): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(-Math.PI / 2);
  // A fist is drawn larger, to weigh as much as an open hand.
  const scale = size * (hand === 0 ? 1.25 : 1.05);
  brush.scale(scale, scale);
  brush.translate(-POSES[hand].reach / 2, 0.03);
  paintHand(brush, hand);
  brush.restore();
}
