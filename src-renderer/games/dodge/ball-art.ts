import { BALL_RADIUS } from '../../../src-core/games/dodge/arena.ts';
import { type Ball, spotOf } from '../../../src-core/games/dodge/balls.ts';
import { fillDisc, paintGlow, shade, strokeThrough, withStops } from '../../board/art.ts';
import type { Pen } from '../../board/pen.ts';
import { sprite } from '../../board/sprites.ts';
import { look, RAINBOW } from '../../theme.ts';
import { type Layout, pointOf } from './layout.ts';

/** A tail is where the ball was some ticks ago, so it shows the speed and bends at a wall. */
const TAIL = [
  { ago: 21, size: 0.36, alpha: 0.16 },
  { ago: 14, size: 0.58, alpha: 0.22 },
  { ago: 7, size: 0.8, alpha: 0.3 },
];
/** The steps in which an announcement's ring fills. */
const RING_STEPS = 30;

export const colourOf = (ball: Ball) => RAINBOW[ball.colour];

/** A sprite with its origin in the middle. */
const roundSprite = (key: string, reach: number, paint: Parameters<typeof sprite>[3]) =>
  sprite(`dodge ${key} ${reach}`, 2 * Math.ceil(reach), 2 * Math.ceil(reach), (brush) => {
    brush.translate(Math.ceil(reach), Math.ceil(reach));
    paint(brush);
  });

const ballSprite = (colour: string, radius: number) =>
  roundSprite(`ball ${colour}`, radius * 1.35, (brush) => {
    paintGlow(brush, radius * 1.35, ...['ff', 'ff', 'ff', '50', '00'].map((alpha) => colour + alpha));
    const body = brush.createRadialGradient(-radius * 0.35, -radius * 0.4, 0, 0, 0, radius);
    fillDisc(brush, { x: 0, y: 0, radius }, shade(colour, -0.45));
    const colours = [shade(colour, 0.6), colour, shade(colour, -0.25)];
    fillDisc(brush, { x: 0, y: 0, radius: radius * 0.93 }, withStops(body, colours));
    brush.beginPath();
    brush.ellipse(-radius * 0.36, -radius * 0.46, radius * 0.27, radius * 0.16, -0.6, 0, 2 * Math.PI);
    brush.fillStyle = '#ffffffd8';
    brush.fill();
  });

export function drawTail(pen: Pen, layout: Layout, ball: Ball, tick: number): void {
  const colour = colourOf(ball);
  for (const { ago, size, alpha } of TAIL) {
    // The first balls have tails before they set off, to show where they will go.
    if (ball.from > 0 && tick - ago < ball.from) continue;
    const radius = BALL_RADIUS * layout.scale * size;
    const ghost = roundSprite(`tail ${colour}`, radius, (brush) => {
      brush.globalAlpha = alpha;
      fillDisc(brush, { x: 0, y: 0, radius }, colour);
    });
    pen.sprite(ghost, pointOf(layout, spotOf(ball, tick - ago)));
  }
}

export function drawBall(pen: Pen, layout: Layout, ball: Ball, tick: number): void {
  pen.sprite(ballSprite(colourOf(ball), BALL_RADIUS * layout.scale), pointOf(layout, spotOf(ball, tick)));
}

/** A hollow ring that fills as a ball's time comes, with arrowheads the way that it will go. */
export function drawAnnouncement(pen: Pen, layout: Layout, ball: Ball, ripeness: number): void {
  const radius = BALL_RADIUS * layout.scale;
  const colour = shade(colourOf(ball), look.palette.name === 'dark' ? 0.15 : -0.2);
  const filled = Math.round(ripeness * RING_STEPS) / RING_STEPS;
  const mark = roundSprite(`coming ${ball.vx} ${ball.vy} ${colour} ${filled}`, radius * 3.4, (brush) => {
    Object.assign(brush, { strokeStyle: colour, lineWidth: radius * 0.26, lineCap: 'round' });
    for (const [alpha, share] of [
      [0.3, 1],
      [1, filled],
    ]) {
      brush.globalAlpha = alpha;
      brush.beginPath();
      brush.arc(0, 0, radius * 1.35, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
      brush.stroke();
    }
    strokeThrough(
      brush,
      [-0.55, 0.1].map((y) => ({ x: 0, y: y * radius })),
      colour,
      radius * 0.3,
    );
    fillDisc(brush, { x: 0, y: radius * 0.58, radius: radius * 0.17 }, colour);
    brush.rotate(Math.atan2(ball.vy, ball.vx));
    for (const tip of [2.35, 3.05]) {
      const head = [-0.42, 0, 0.42].map((y) => ({ x: (tip - Math.abs(y)) * radius, y: y * radius }));
      strokeThrough(brush, head, colour, radius * 0.22);
    }
  });
  pen.within(layout.floor, () => pen.sprite(mark, pointOf(layout, ball)));
}
