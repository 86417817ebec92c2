import { useLayoutEffect, useRef } from 'react';
import { afterPaint } from '../after-paint.ts';
import { type Place, useNight } from '../theme.ts';
import { backdropUrl } from './backdrops.ts';
import { watchArea } from './BoardStage.tsx';
import type { Area } from './geometry.ts';

/**
 * A place's picture behind whatever its parent holds. It is an image, since a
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
      const url = area === wanted && (await backdropUrl(place, area, night));
      if (!url || !wanted) return;
      image.src = url;
      await image.decode().catch(() => {});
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
