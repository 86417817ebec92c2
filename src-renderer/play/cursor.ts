import { clamp, columnOf, rowOf, type Size } from '../../src-core/grid.ts';

const STEPS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The keyboard's place on a grid. It shows from the first key until the next click. */
export class Cursor {
  cell = 0;
  shown = false;

  /** Any control shows it, and the four directions move it as far as the edge. */
  follow(control: string, size: Size): void {
    const [rows, columns] = STEPS[control] ?? [0, 0];
    const row = clamp(rowOf(size, this.cell) + rows, 0, size.rows - 1);
    this.cell = row * size.columns + clamp(columnOf(size, this.cell) + columns, 0, size.columns - 1);
    this.shown = true;
  }
}
