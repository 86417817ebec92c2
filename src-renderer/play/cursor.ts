import { OFFSETS, wayNamed } from '../../src-core/compass.ts';
import { clamp, columnOf, rowOf, type Size } from '../../src-core/grid.ts';

/** The keyboard's place on a grid. It shows from the first key until the next click. */
export class Cursor {
  cell = 0;
  shown = false;

  /** Any control shows it, and the four directions move it as far as the edge. */
  follow(control: string, size: Size): void {
    const way = wayNamed(control);
    const { y: rows, x: columns } = way ? OFFSETS[way] : { x: 0, y: 0 };
    const row = clamp(rowOf(size, this.cell) + rows, 0, size.rows - 1);
    this.cell = row * size.columns + clamp(columnOf(size, this.cell) + columns, 0, size.columns - 1);
    this.shown = true;
  }
}
