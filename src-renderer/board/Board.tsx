import Konva from 'konva/lib/Core';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { type PointerEvent, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Area } from './geometry.ts';
import { surface } from './surface.ts';

// The stage is sized in device pixels and stretched to fit by CSS, and the surface decides when to draw.
Konva.pixelRatio = 1;
Konva.autoDrawEnabled = false;

/** Reports an element's size now, and whenever it or the display's scale changes. Returns what stops that. */
function watchArea(element: HTMLElement, report: (area: Area) => void): () => void {
  const stopped = new AbortController();
  let last = '';
  const measure = () => {
    const ratio = devicePixelRatio;
    const box = element.getBoundingClientRect();
    const area = { width: Math.round(box.width * ratio), height: Math.round(box.height * ratio), ratio };
    if (last !== (last = JSON.stringify(area))) report(area);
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

/** The Konva stage, and the ARIA grid over it for a game that is played on cells. */
export function Board({ label, hasCells }: { label: string; hasCells: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const held = useRef(0);
  const [area, setArea] = useState<Area>();

  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    return watchArea(frame.current, (measured) => {
      surface.resize(measured);
      setArea(measured);
    });
  }, []);

  const mount = useCallback((layer: KonvaLayer | null) => {
    if (layer && grid.current) surface.mount(layer, grid.current);
  }, []);

  // A second button that goes down or up arrives as a move, so presses are read from the set of held buttons.
  const report = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const before = event.type === 'pointerdown' ? 0 : held.current;
    // A drag that began elsewhere presses nothing here.
    const now = event.type === 'pointerdown' || before !== 0 ? event.buttons : 0;
    held.current = now;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    const { ratio } = surface.area;
    // The board's corner is the page's.
    const point = { x: event.clientX * ratio, y: event.clientY * ratio };
    surface.subject?.pointer({ ...point, held: now, pressed: now & ~before, released: before & ~now });
  };
  const forget = () => {
    held.current = 0;
    surface.subject?.pointer(undefined);
  };

  return (
    <div
      ref={frame}
      className="board"
      onPointerDown={report}
      onPointerMove={report}
      onPointerUp={report}
      onPointerLeave={forget}
      onPointerCancel={forget}
    >
      {area && (
        <Stage width={area.width} height={area.height} listening={false} className="stage">
          <Layer ref={mount} listening={false} clearBeforeDraw={false}>
            <Shape sceneFunc={surface.paint} />
          </Layer>
        </Stage>
      )}
      <div ref={grid} className="cells" role={hasCells ? 'grid' : 'img'} aria-label={label} tabIndex={0} />
    </div>
  );
}
