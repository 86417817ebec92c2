import PICTURES from '../../../assets/pictures/dodge.pictures';
import {
  ARENA,
  BALL_RADIUS,
  gapSquared,
  HALF_SIDE,
  type Spot,
  TICK_MS,
  touchesWall,
} from '../../../src-core/games/dodge/arena.ts';
import { nearestBall, tickOf, WARNING_TICKS } from '../../../src-core/games/dodge/rules.ts';
import type { State } from '../../../src-core/games/dodge/state.ts';
import { clamp } from '../../../src-core/grid.ts';
import { distance } from '../../board/geometry.ts';
import { fraction } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import { drawArena, drawWallGlow } from './arena-art.ts';
import { drawAnnouncement, drawBall, drawTail } from './ball-art.ts';
import { type Layout, pointOf } from './layout.ts';
import { drawHandle, drawSquare, type Mood } from './square-art.ts';

/** The square takes fright at a ball this near. */
const FRIGHT = 3.2 * BALL_RADIUS;

/** Where on its edge the square has been hit. */
export function impactOf(state: State): Spot {
  const { square } = state;
  const pastWall = (along: number, side: number) =>
    along <= HALF_SIDE ? 0 : along >= side - HALF_SIDE ? side : along;
  const { x, y } = touchesWall(square)
    ? { x: pastWall(square.x, ARENA.width), y: pastWall(square.y, ARENA.height) }
    : nearestBall(state);
  return {
    x: clamp(x, square.x - HALF_SIDE, square.x + HALF_SIDE),
    y: clamp(y, square.y - HALF_SIDE, square.y + HALF_SIDE),
  };
}

function drawPlayer(pen: Pen, layout: Layout, state: State): void {
  const { square, phase } = state;
  const at = pointOf(layout, square);
  if (phase !== 'playing') return drawSquare(pen, layout, at, phase === 'ready' ? 'waiting' : 'dazed');
  const threat = nearestBall(state);
  const away = distance(square, threat);
  const mood: Mood = gapSquared(square, threat) < FRIGHT * FRIGHT ? 'scared' : 'keen';
  drawSquare(pen, layout, at, mood, { x: (threat.x - square.x) / away, y: (threat.y - square.y) / away });
}

function drawImpact(pen: Pen, layout: Layout, state: State): void {
  const size = 2 * Math.ceil(HALF_SIDE * layout.scale * 0.7);
  const star = sprite('dodge impact', size, size, (brush) =>
    paintPicture(brush, PICTURES.collision, { x: size / 2, y: size / 2 }, size),
  );
  pen.sprite(star, pointOf(layout, impactOf(state)));
}

/** All that is on the floor, in any state. What moves goes by the game's own clock. */
export function drawPieces(pen: Pen, layout: Layout, state: State, moving = false): void {
  const { balls, coming, phase } = state;
  const tick = phase === 'lost' ? tickOf(state) : state.ms / TICK_MS;
  for (const ball of coming)
    drawAnnouncement(pen, layout, ball, fraction(tick, ball.from - WARNING_TICKS, WARNING_TICKS));
  if (!moving || !look.reducedMotion) for (const ball of balls) drawTail(pen, layout, ball, tick);
  drawPlayer(pen, layout, state);
  for (const ball of balls) drawBall(pen, layout, ball, tick);
  if (phase === 'lost') drawImpact(pen, layout, state);
}

export function drawGame(pen: Pen, layout: Layout, state: State, moving: boolean): void {
  drawArena(pen, layout);
  drawWallGlow(pen, layout, pointOf(layout, state.square));
  if (state.phase === 'ready') drawHandle(pen, layout, pointOf(layout, state.square));
  drawPieces(pen, layout, state, moving);
}

/** It is given the square alone, so it cannot give a ball away. */
export function drawResting(pen: Pen, layout: Layout, square: Spot): void {
  drawHandle(pen, layout, pointOf(layout, square));
  drawSquare(pen, layout, pointOf(layout, square), 'asleep');
}
