// Dodge written the plain way, with its own figures: balls that are moved a tick at a time, and geometry.

const [WIDTH, HEIGHT, RADIUS, HALF] = [96_000, 60_000, 1500, 1800];

export function stepBall(ball) {
  let { x, y, vx, vy } = ball;
  [x, y] = [x + vx, y + vy];
  if (x < RADIUS) [x, vx] = [2 * RADIUS - x, -vx];
  if (y < RADIUS) [y, vy] = [2 * RADIUS - y, -vy];
  if (x > WIDTH - RADIUS) [x, vx] = [2 * (WIDTH - RADIUS) - x, -vx];
  if (y > HEIGHT - RADIUS) [y, vy] = [2 * (HEIGHT - RADIUS) - y, -vy];
  return { x, y, vx, vy };
}

/** How far the square is from touching a ball: below 0 when they overlap. */
function gapTo(square, ball) {
  const x = Math.min(Math.max(ball.x, square.x - HALF), square.x + HALF);
  const y = Math.min(Math.max(ball.y, square.y - HALF), square.y + HALF);
  return Math.hypot(ball.x - x, ball.y - y) - RADIUS;
}

const wallGap = ({ x, y }) => Math.min(x - HALF, y - HALF, WIDTH - HALF - x, HEIGHT - HALF - y);

/** The least gap to anything along a straight move. Each gap is convex along it, so thirds find its low point. */
export function leastGap(from, to, balls): number {
  const at = (t: number) => ({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });
  const lows = balls.map((ball) => {
    let [low, high] = [0, 1];
    for (let round = 0; round < 45; round++) {
      const [a, b] = [(2 * low + high) / 3, (low + 2 * high) / 3];
      if (gapTo(at(a), ball) < gapTo(at(b), ball)) high = b;
      else low = a;
    }
    return gapTo(at(low), ball);
  });
  return Math.min(wallGap(from), wallGap(to), ...lows);
}
