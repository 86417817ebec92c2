// Lengths are whole units, about a hundred to a pixel, and time is whole ticks.

export const TICK_MS = 10;
export const ARENA = { width: 96_000, height: 60_000 };
export const BALL_RADIUS = 1500;
/** Half the side of the square. */
export const HALF_SIDE = 1800;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const MIDDLE: Spot = { x: ARENA.width / 2, y: ARENA.height / 2 };

/** The square of the distance from the square's edge to a ball's centre. */
export function gapSquared(square: Spot, ball: Spot): number {
  const x = Math.max(0, Math.abs(ball.x - square.x) - HALF_SIDE);
  const y = Math.max(0, Math.abs(ball.y - square.y) - HALF_SIDE);
  return x * x + y * y;
}

export const touchesBall = (square: Spot, ball: Spot) =>
  gapSquared(square, ball) <= BALL_RADIUS * BALL_RADIUS;

export const touchesWall = ({ x, y }: Spot) => Math.min(x, y, ARENA.width - x, ARENA.height - y) <= HALF_SIDE;

/** Between two strides a ball could reach less than two units into the square. */
const STRIDE = 100;

/** Slides the square by an offset, as far as the first ball or wall that it touches. */
export function slide(from: Spot, by: Spot, balls: readonly Spot[]): { to: Spot; crashed: boolean } {
  const length = Math.max(Math.abs(by.x), Math.abs(by.y));
  const reach = length + HALF_SIDE + BALL_RADIUS;
  const near = balls.filter(({ x, y }) => Math.abs(x - from.x) <= reach && Math.abs(y - from.y) <= reach);
  const strides = Math.max(1, Math.ceil(length / STRIDE));
  for (let stride = 0; ; stride++) {
    const to = {
      x: from.x + Math.trunc((by.x * stride) / strides),
      y: from.y + Math.trunc((by.y * stride) / strides),
    };
    const crashed = touchesWall(to) || near.some((ball) => touchesBall(to, ball));
    if (crashed || stride === strides) return { to, crashed };
  }
}
