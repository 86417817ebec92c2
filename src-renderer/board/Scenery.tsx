import { useLayoutEffect, useRef } from 'react';
import { afterPaint } from '../after-paint.ts';
import { type Place, useNight } from '../theme.ts';
import { watchArea } from './BoardStage.tsx';
import type { Area } from './geometry.ts';

async function pictureOf(place: Place, area: Area, night: boolean): Promise<Blob> {
  const { paintPlace } = await import('./places/index.ts');
  const canvas = new OffscreenCanvas(area.width, area.height);
  const brush = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (brush) paintPlace(brush, place, area, night);
  const picture = await canvas.convertToBlob();
  canvas.width = 0;
  return picture;
}

/**
 * A place's picture behind whatever its parent holds, painted once for each size and theme. It is an image, since a
 * canvas would take a layer of its own and push all that lies over it into further ones.
 */
export function Scenery({ place }: { place: Place }) {
  const element = useRef<HTMLImageElement>(null);
  const night = useNight();
  useLayoutEffect(() => {
    const image = element.current;
    if (!image) return undefined;
    let wanted: Area | undefined;
    let painted = Promise.resolve();
    // One at a time, and only the latest size.
    const paint = async (area: Area) => {
      await new Promise<void>(afterPaint);
      const picture = area === wanted && (await pictureOf(place, area, night));
      if (!picture || !wanted) return;
      const url = (image.src = URL.createObjectURL(picture));
      await image.decode().catch(() => {});
      URL.revokeObjectURL(url);
      image.dataset.place = place;
    };
    const unwatch = watchArea(image, (area) => {
      wanted = area;
      painted = painted.then(() => paint(area));
    });
    return () => {
      wanted = undefined;
      unwatch();
    };
  }, [place, night]);
  return <img ref={element} className="scenery" alt="" draggable={false} />;
}
