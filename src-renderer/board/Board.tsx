import type { Shape as KonvaShape } from 'konva/lib/Shape';
import { useCallback, useLayoutEffect, useRef } from 'react';
import { Shape } from 'react-konva/lib/ReactKonvaCore';
import type { Drawing } from './drawing.ts';
import { Surface } from './surface.ts';

interface Props {
  readonly drawing: Drawing;
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
}

/**
 * A drawing as a Konva node: it can stand anywhere on a `BoardStage`, in any group, any number of times. It repaints
 * only its own patches that change, so boards that overlap need a `BoardLayer` each.
 */
export function Board({ drawing, ...box }: Props) {
  const shape = useRef<KonvaShape>(null);
  const surface = useRef<Surface>(undefined);
  useLayoutEffect(() => {
    const layer = shape.current?.getLayer();
    if (!shape.current || !layer) return undefined;
    surface.current = new Surface(shape.current, layer, drawing);
    return surface.current.mount();
  }, [drawing]);
  const paint = useCallback(() => surface.current?.paint(), []);
  return <Shape ref={shape} {...box} sceneFunc={paint} />;
}
