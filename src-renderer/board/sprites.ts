import { look } from '../theme.ts';

/** A canvas context, on the screen or off it. */
export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Sprite {
  readonly id: number;
  readonly image: ImageBitmap;
  readonly width: number;
  readonly height: number;
  used: boolean;
}

/** Beyond this, sprites that the last frame did without are dropped. */
const PIXEL_BUDGET = 2_000_000;

const cache = new Map<string, Sprite>();
const easel = new OffscreenCanvas(1, 1);
let pixels = 0;
let lastId = 0;

/**
 * A picture that is painted once for each key, size and theme, and copied from then on.
 * `paint` may use sprites that exist already, but must not ask for one.
 */
export function sprite(key: string, wide: number, high: number, paint: (brush: Brush) => void): Sprite {
  const [width, height] = [Math.max(1, Math.ceil(wide)), Math.max(1, Math.ceil(high))];
  const name = `${key} ${width} ${height} ${look.palette.name}`;
  let found = cache.get(name);
  if (!found) {
    Object.assign(easel, { width, height });
    // Painted in memory, a sprite outlives a reset of the graphics card.
    const brush = easel.getContext('2d', { willReadFrequently: true });
    brush?.reset();
    if (brush) paint(brush);
    found = { id: ++lastId, image: easel.transferToImageBitmap(), width, height, used: true };
    cache.set(name, found);
    pixels += width * height;
  }
  found.used = true;
  return found;
}

function drop(name: string, { width, height, image }: Sprite): void {
  cache.delete(name);
  pixels -= width * height;
  image.close();
}

/** Called between frames. */
export function sweepSprites(): void {
  if (pixels <= PIXEL_BUDGET) return;
  for (const [name, kept] of cache) {
    if (kept.used) kept.used = false;
    else drop(name, kept);
  }
}

/** Called as one game gives way to another, which has sprites of its own. */
export function forgetSprites(): void {
  for (const [name, kept] of cache) drop(name, kept);
}
