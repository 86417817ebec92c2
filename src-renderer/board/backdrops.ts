import type { Place } from '../theme.ts';
import type { Area } from './geometry.ts';

/** More than any page shows at once. */
const MOST_KEPT = 24;

/** Chromium holds each image decoded for minutes after its last use, so one that is wanted again must be the same one. */
const kept = new Map<string, Promise<HTMLImageElement>>();

async function paint(place: Place, area: Area, night: boolean): Promise<HTMLImageElement> {
  const { paintPlace } = await import('./places/index.ts');
  const canvas = new OffscreenCanvas(area.width, area.height);
  const brush = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (brush) paintPlace(brush, place, area, night);
  const image = new Image();
  image.src = URL.createObjectURL(await canvas.convertToBlob());
  canvas.width = 0;
  await image.decode().catch(() => {});
  return image;
}

/** A place's picture, which is painted once for each size and theme. */
export async function backdropOf(place: Place, area: Area, night: boolean): Promise<HTMLImageElement> {
  const key = `${place} ${area.width} ${area.height} ${night}`;
  const image = kept.get(key) ?? paint(place, area, night);
  kept.delete(key);
  kept.set(key, image);
  for (const [name, old] of [...kept].slice(0, -MOST_KEPT)) {
    kept.delete(name);
    void old.then(({ src }) => URL.revokeObjectURL(src));
  }
  return image;
}
