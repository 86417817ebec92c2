import { seedFrom } from '../../src-core/random.ts';
import { look } from '../theme.ts';
import type { Box, Point } from './geometry.ts';
import { fraction } from './motion.ts';
import type { Brush, Sprite } from './sprites.ts';

/** One thing in a frame. Two stamps with the same hash paint the same pixels. */
export interface Stamp extends Box {
  readonly hash: number;
  readonly clip?: Box;
  readonly alpha: number;
  readonly paint: (brush: Brush) => void;
}

export interface Pose {
  readonly scale?: number;
  /** Stretches the height alone, on top of `scale`. */
  readonly stretch?: number;
  readonly alpha?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
}

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly outline?: string;
  readonly alpha?: number;
}

export const mix = (hash: number, value: number) => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

const fontOf = (size: number) => `700 ${size}px ${look.font}`;
const ruler = new OffscreenCanvas(1, 1).getContext('2d');
const widths = new Map<string, number>();
const MOST_WIDTHS = 500;

/** How wide `paintText` writes, without an outline. */
export function textWidth(text: string, size: number): number {
  if (!ruler) return size * text.length;
  const key = `${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    ruler.font = fontOf(size);
    widths.set(key, (width = ruler.measureText(text).width));
  }
  return width;
}

/** Bold text, centred on a point. */
export function paintText(
  brush: Brush,
  text: string,
  { x, y }: Point,
  { size, colour, outline }: TextStyle,
): void {
  Object.assign(brush, { font: fontOf(size), textAlign: 'center', textBaseline: 'alphabetic' });
  const baseline = y + size * 0.37;
  if (outline) {
    Object.assign(brush, { strokeStyle: outline, lineWidth: size / 5, lineJoin: 'round' });
    brush.strokeText(text, x, baseline);
  }
  brush.fillStyle = colour;
  brush.fillText(text, x, baseline);
}

/** A scene describes its whole picture to a pen on every frame. Only what differs from the last frame is painted. */
export class Pen {
  readonly stamps: Stamp[] = [];
  /** Whether this frame asked for another, and how urgently. */
  wants: 'rest' | 'idle' | 'motion' = 'rest';
  private clip?: Box;
  readonly now: number;

  constructor(now: number) {
    this.now = now;
  }

  /** Something is on its way somewhere, so another frame follows. The result of a game waits for these to end. */
  animate(): void {
    this.wants = 'motion';
  }

  /** How far along an animation is, from 0 to 1. Until it ends, another frame follows. */
  progress(start: number, ms: number): number {
    if (this.now < start + ms) this.animate();
    return fraction(this.now, start, ms);
  }

  /** An animation that never ends. It gets frames only while the game is in play and motion is not reduced. */
  idle(): void {
    if (this.wants === 'rest') this.wants = 'idle';
  }

  /** Draws a sprite around a centre. Unscaled, it lands on whole pixels. */
  sprite(sprite: Sprite, centre: Point, { scale = 1, stretch = 1, alpha = 1, turn = 0 }: Pose = {}): void {
    const [width, height] = [sprite.width * scale, sprite.height * scale * stretch];
    if (turn === 0) {
      const snap = scale === 1 && stretch === 1 ? Math.round : Number;
      const [x, y] = [snap(centre.x - width / 2), snap(centre.y - height / 2)];
      this.add({ x, y, width, height }, sprite.id, alpha, (brush) =>
        brush.drawImage(sprite.image, x, y, width, height),
      );
      return;
    }
    const side = Math.hypot(width, height);
    const box = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
    this.add(box, mix(mix(sprite.id, turn * 4096), width * 64), alpha, (brush) => {
      brush.save();
      brush.translate(centre.x, centre.y);
      brush.rotate(turn);
      brush.drawImage(sprite.image, -width / 2, -height / 2, width, height);
      brush.restore();
    });
  }

  /** Paints anything inside `box`. `appearance` must change whenever the pixels would. */
  shape(box: Box, appearance: string, paint: (brush: Brush) => void, alpha = 1): void {
    this.add(box, seedFrom(appearance), alpha, (brush) => {
      brush.save();
      brush.beginPath();
      paint(brush);
      brush.restore();
    });
  }

  text(text: string, centre: Point, style: TextStyle): void {
    const [width, height] = [textWidth(text, style.size) + style.size * 0.5, style.size * 1.6];
    const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    this.shape(
      box,
      `${text} ${style.colour} ${style.outline}`,
      (brush) => paintText(brush, text, centre, style),
      style.alpha,
    );
  }

  /** Cuts off what `draw` draws at the edges of `box`. */
  within(box: Box, draw: () => void): void {
    this.clip = box;
    draw();
    this.clip = undefined;
  }

  private add({ x, y, width, height }: Box, content: number, alpha: number, paint: Stamp['paint']): void {
    if (alpha <= 0 || width <= 0 || height <= 0) return;
    const opacity = Math.min(1, alpha);
    const hash = mix(
      mix(mix(mix(mix(mix(1, content), x * 64), y * 64), width * 64), height * 64),
      opacity * 255,
    );
    const { clip } = this;
    const crosses =
      clip &&
      (x < clip.x || y < clip.y || x + width > clip.x + clip.width || y + height > clip.y + clip.height);
    this.stamps.push({
      x,
      y,
      width,
      height,
      hash,
      alpha: opacity,
      clip: crosses ? clip : undefined,
      paint,
    });
  }
}
