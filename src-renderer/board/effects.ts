import { look } from '../theme.ts';
import { boxAround, type Point } from './geometry.ts';
import { easeOut, fraction } from './motion.ts';
import type { Pen } from './pen.ts';
import { sprite } from './sprites.ts';

interface Effect {
  readonly start: number;
  readonly ms: number;
  readonly draw: (pen: Pen, t: number) => void;
}

/** The oldest effects give way, so that a very fast player or replay cannot slow the picture down. */
const MOST_EFFECTS = 160;

/** A flourish leaves the first frame to the move that it adorns. */
const FIRST_FRAME_MS = 10;

function sparkSprite(colour: string, size: number) {
  return sprite(`spark ${colour}`, size, size, (brush) => {
    const half = size / 2;
    brush.translate(half, half);
    brush.moveTo(0, -half);
    for (const [x, y] of [
      [half, 0],
      [0, half],
      [-half, 0],
      [0, -half],
    ])
      brush.quadraticCurveTo(x / 6, y / 6, x, y);
    brush.fillStyle = colour;
    brush.fill();
  });
}

/** Things that are drawn for a while and then forgotten. They never touch the game or its random numbers. */
export class Effects {
  private running: Effect[] = [];

  /** Calls `draw` on every frame for `ms`, with `t` going from 0 to 1. */
  add(ms: number, draw: Effect['draw'], delay = 0): void {
    this.running.push({ start: performance.now() + delay, ms, draw });
    if (this.running.length > MOST_EFFECTS) this.running.shift();
  }

  clear(): void {
    this.running = [];
  }

  draw(pen: Pen): void {
    this.running = this.running.filter(({ start, ms }) => pen.now < start + ms);
    for (const { start, ms, draw } of this.running)
      if (pen.now >= start) draw(pen, fraction(pen.now, start, ms));
    if (this.running.length > 0) pen.animate();
  }

  /** Sparks that fly about `reach` pixels from a point, and sink. */
  burst(from: Point, reach: number, colours: readonly string[], count = 8, delay = 0): void {
    if (look.reducedMotion) return;
    const size = 2 * Math.ceil(Math.min(reach, 160) * 0.17);
    const sparks = Array.from({ length: count }, (_, index) => ({
      angle: ((index + Math.random()) / count) * 2 * Math.PI,
      distance: reach * (0.55 + 0.55 * Math.random()),
      colour: colours[index % colours.length],
    }));
    const draw = (pen: Pen, t: number) => {
      for (const { angle, distance, colour } of sparks) {
        const out = distance * easeOut(t);
        const at = {
          x: from.x + Math.cos(angle) * out,
          y: from.y + Math.sin(angle) * out + reach * 0.3 * t * t,
        };
        pen.sprite(sparkSprite(colour, size), at, { scale: 1 - t * t });
      }
    };
    this.add(400, draw, Math.max(delay, FIRST_FRAME_MS));
  }

  /** A shock wave. */
  ring(centre: Point, radius: number, colour: string, delay = 0): void {
    if (look.reducedMotion) return;
    const draw = (pen: Pen, t: number) => {
      const [reached, lineWidth] = [radius * (0.3 + 0.7 * easeOut(t)), radius * 0.14 * (1 - t)];
      pen.shape(
        boxAround([centre], reached + lineWidth),
        `ring ${colour}`,
        (brush) => {
          Object.assign(brush, { strokeStyle: colour, lineWidth });
          brush.arc(centre.x, centre.y, reached, 0, 2 * Math.PI);
          brush.stroke();
        },
        1 - t,
      );
    };
    this.add(320, draw, Math.max(delay, FIRST_FRAME_MS));
  }

  /** Points, or a word, that rise and fade. */
  float(text: string, from: Point, size: number, colour = look.palette.accent, delay = 0): void {
    const style = { size: Math.round(size), colour, outline: look.palette.ink };
    const draw = (pen: Pen, t: number) => {
      const rise = look.reducedMotion ? 0 : size * 1.3 * easeOut(t);
      const y = Math.round(Math.max(size, from.y - rise));
      pen.text(text, { x: from.x, y }, { ...style, alpha: Math.min(1, 3 * (1 - t)) });
    };
    this.add(700, draw, Math.max(delay, FIRST_FRAME_MS));
  }
}
