import { useLayoutEffect, useRef } from 'react';
import { afterPaint } from '../after-paint.ts';
import { type Place, useNight } from '../theme.ts';
import { watchArea } from './BoardStage.tsx';

/** A place's picture behind whatever its parent holds. It is painted once for each size and theme. */
export function Scenery({ place }: { place: Place }) {
  const element = useRef<HTMLCanvasElement>(null);
  const night = useNight();
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    return watchArea(canvas, async (area) => {
      await new Promise<void>(afterPaint);
      const { paintPlace } = await import('./places/index.ts');
      Object.assign(canvas, { width: area.width, height: area.height });
      // Painted in memory, it outlives a reset of the graphics card.
      const brush = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
      if (brush) paintPlace(brush, place, area, night);
      canvas.dataset.place = place;
    });
  }, [place, night]);
  return <canvas ref={element} className="scenery" aria-hidden />;
}
