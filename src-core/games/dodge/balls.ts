import * as v from 'valibot';
import type { Random } from '../../random.ts';
import { whole } from '../../schema.ts';
import { ARENA, BALL_RADIUS, gapSquared, type Spot, touchesBall } from './arena.ts';

export const COLOURS = 7;
/** In units a tick. A ball that ran nearly along a wall would leave the rest of the arena safe. */
export const SPEED = { least: 130, most: 300, leastEachWay: 45 };
/** No ball starts within this distance of the square. */
export const NEAR = 14_000;
/** A square that stays where it is cannot be hit by a new ball for this many ticks. */
export const GRACE_TICKS = 150;

export const ballSchema = v.object({
  x: whole(BALL_RADIUS, ARENA.width - BALL_RADIUS),
  y: whole(BALL_RADIUS, ARENA.height - BALL_RADIUS),
  vx: whole(-SPEED.most, SPEED.most),
  vy: whole(-SPEED.most, SPEED.most),
  colour: whole(0, COLOURS - 1),
  /** The tick on which it stands at `x` and `y`, and sets off. */
  from: whole(),
});
export type Ball = Readonly<v.InferOutput<typeof ballSchema>>;

const spanOf = (side: number) => side - 2 * BALL_RADIUS;

/** A bouncing path is a straight one, folded at each wall:  0 1 2 3 4 5 6 7  →  0 1 2 3 2 1 0 1 */
function folded(straight: number, side: number): number {
  const span = spanOf(side);
  const along = Math.abs(straight - BALL_RADIUS) % (2 * span);
  return BALL_RADIUS + Math.min(along, 2 * span - along);
}

/** The rules ask only about whole ticks. The picture also asks about the moments between. */
export const spotOf = ({ x, y, vx, vy, from }: Ball, tick: number): Spot => ({
  x: folded(x + vx * (tick - from), ARENA.width),
  y: folded(y + vy * (tick - from), ARENA.height),
});

/** How many walls a ball has bounced off. */
export function bouncesOf({ x, y, vx, vy, from }: Ball, tick: number): number {
  const folds = (straight: number, side: number) =>
    Math.abs(Math.floor((straight - BALL_RADIUS) / spanOf(side)));
  return folds(x + vx * (tick - from), ARENA.width) + folds(y + vy * (tick - from), ARENA.height);
}

export const isNear = (square: Spot, ball: Spot) => gapSquared(square, ball) < NEAR * NEAR;

function isFair(ball: Ball, square: Spot): boolean {
  const { vx, vy, from } = ball;
  const pace = vx * vx + vy * vy;
  if (pace < SPEED.least * SPEED.least || pace > SPEED.most * SPEED.most) return false;
  if (Math.min(Math.abs(vx), Math.abs(vy)) < SPEED.leastEachWay || isNear(square, ball)) return false;
  for (let tick = from; tick <= from + GRACE_TICKS; tick++)
    if (touchesBall(square, spotOf(ball, tick))) return false;
  return true;
}

/** The direction is drawn as two whole numbers, since sines differ from one machine to another. */
export function randomBall(random: Random, square: Spot, from: number): Ball {
  const place = (side: number) => BALL_RADIUS + random.below(spanOf(side) + 1);
  const pace = () => random.below(2 * SPEED.most + 1) - SPEED.most;
  for (;;) {
    const [x, y] = [place(ARENA.width), place(ARENA.height)];
    const ball = { x, y, vx: pace(), vy: pace(), colour: random.below(COLOURS), from };
    if (isFair(ball, square)) return ball;
  }
}
