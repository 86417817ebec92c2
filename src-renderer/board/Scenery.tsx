import { useLayoutEffect, useRef } from 'react';
import { afterPaint } from '../after-paint.ts';
import { type Place, useNight } from '../theme.ts';
import { backdropOf } from './backdrops.ts';
import { watchArea } from './BoardStage.tsx';
import type { Area } from './geometry.ts';

/**
 * A place's picture behind whatever its parent holds. It is an image, since a canvas would take a layer of its own
 * and push all that lies over it into further ones.
 */
export function Scenery({ place }: { place: Place }) {
  const element = useRef<HTMLDivElement>(null);
  const night = useNight();
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return undefined;
    let wanted: Area | undefined;
    let painted = Promise.resolve();
    // One at a time, and only the latest size.
    const paint = async (area: Area) => {
      await new Promise<void>(afterPaint);
      const image = area === wanted && (await backdropOf(place, area, night));
      if (!image || !wanted) return;
      const taken = image.isConnected && image.parentNode !== frame;
      frame.replaceChildren(taken ? image.cloneNode() : image);
    };
    const unwatch = watchArea(frame, (area) => {
      wanted = area;
      painted = painted.then(() => paint(area));
    });
    return () => {
      wanted = undefined;
      unwatch();
    };
  }, [place, night]);
  return <div ref={element} className="scenery" aria-hidden />;
}
