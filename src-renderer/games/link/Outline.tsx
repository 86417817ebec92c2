import { memo } from 'react';
import { type Layout, shapeOf } from '../../../src-core/games/link/layouts.ts';
import { columnOf, rowOf, type Size } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';

/** A layout in miniature. */
export const Outline = memo(({ layout, ...size }: { layout: Layout } & Size) => {
  const shape = shapeOf(layout, size, Random.fromSeed(1));
  const squares = shape.cells.map((used, cell) =>
    used ? `M${columnOf(shape, cell)} ${rowOf(shape, cell)}h1v1h-1z` : '',
  );
  return (
    <svg className="outline" viewBox={`0 0 ${shape.columns} ${shape.rows}`} aria-hidden>
      <path d={squares.join('')} />
    </svg>
  );
});
