import { filled, type Grid, gridOf, type Size } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { keysOf } from '../../schema.ts';
import { type Phrase, phrase } from '../../text.ts';
import { SHAPES } from './shapes.ts';

const SCATTERED = { columns: 19, rows: 11, tiles: 80 };

export type Layout = 'rectangle' | 'scattered' | keyof typeof SHAPES;
export const LAYOUT_IDS: Layout[] = ['rectangle', 'scattered', ...keysOf(SHAPES)];

export function layoutName(layout: Layout): Phrase {
  if (layout === 'rectangle') return phrase('矩形', 'Rectangle');
  return layout === 'scattered' ? phrase('散落', 'Scattered') : SHAPES[layout].name;
}

/** The cells that get a tile, as 1 and 0. Only a rectangle takes its size from `size`. */
export function shapeOf(layout: Layout, size: Size, random: Random): Grid {
  if (layout === 'rectangle') {
    const cells = filled(size.columns * size.rows, 1);
    if (cells.length % 2 === 1) cells[cells.length >> 1] = 0;
    return { columns: size.columns, rows: size.rows, cells };
  }
  if (layout === 'scattered') {
    const { columns, rows, tiles } = SCATTERED;
    return { columns, rows, cells: random.shuffle(filled(columns * rows, 0).fill(1, 0, tiles)) };
  }
  const lines = SHAPES[layout].picture.trim().split(/\s+/);
  return gridOf(lines.map((line) => line.split('').map((mark) => Number(mark === '#'))));
}
