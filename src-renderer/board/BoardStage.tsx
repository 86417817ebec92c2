import Konva from 'konva/lib/Core';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Layer, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Area } from './geometry.ts';

// A stage is sized in device pixels and stretched to fit by CSS, and each board decides when to draw.
Konva.pixelRatio = 1;
Konva.autoDrawEnabled = false;

/** Reports an element's size now, and whenever it or the display's scale changes. Returns what stops that. */
export function watchArea(element: HTMLElement, report: (area: Area) => void): () => void {
  const stopped = new AbortController();
  let last = '';
  const measure = () => {
    const ratio = devicePixelRatio;
    // Unlike the bounding box, the computed size leaves out a dialog's opening animation.
    const style = getComputedStyle(element);
    const [width, height] = [style.width, style.height].map((side) => Math.round(parseFloat(side) * ratio));
    if (width > 0 && height > 0 && last !== (last = `${width} ${height} ${ratio}`))
      report({ width, height, ratio });
  };
  const watchScale = () => {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchScale, { once: true, signal: stopped.signal });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchScale();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}

export const BoardLayer = ({ children }: { children: ReactNode }) => (
  <Layer listening={false} clearBeforeDraw={false}>
    {children}
  </Layer>
);

/** A Konva stage that fills its parent. `children` lays out its layers, in device pixels. */
export function BoardStage({ children }: { children: (area: Area) => ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Area>();
  useLayoutEffect(() => (frame.current ? watchArea(frame.current, setArea) : undefined), []);
  return (
    <div ref={frame} className="stage">
      {area && (
        <Stage width={area.width} height={area.height} listening={false}>
          {children(area)}
        </Stage>
      )}
    </div>
  );
}
