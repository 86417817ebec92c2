import { say } from '../profile.ts';
import type { CellGrid, Point } from '../board/geometry.ts';
import type { CellDescription, Cells } from './scene.ts';

function create(role: string, parent: Element): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.role = role;
  return element;
}

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Invisible cells over the canvas, for screen readers. Kept outside React, since a board has up to 1,500. */
export class AriaGrid {
  private cells: HTMLElement[] = [];
  private told: (CellDescription & { words: string })[] = [];
  private shape = '';
  private readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  clear(): void {
    if (!this.shape) return;
    this.element.replaceChildren();
    this.element.removeAttribute('aria-activedescendant');
    this.cells = [];
    this.told = [];
    this.shape = '';
  }

  update(cells: Cells, ratio: number, scroll: Point, cursor: number): void {
    const { grid } = cells;
    if (this.shape !== `${grid.columns} ${grid.rows}`) this.build(grid);
    const [left, top, width, height] = [grid.x - scroll.x, grid.y - scroll.y, grid.width, grid.height].map(
      (size) => `${size / ratio}px`,
    );
    Object.assign(this.element.style, { left, top, width, height });
    this.cells.forEach((element, cell) => {
      const now = cells.describe(cell);
      const words = say(now.name);
      const before = this.told.at(cell);
      if (before?.words === words && before.kind === now.kind && before.selected === now.selected) return;
      this.told[cell] = { ...now, words };
      setAttribute(element, 'aria-label', words);
      setAttribute(element, 'data-kind', now.kind?.toString());
      setAttribute(element, 'aria-selected', now.selected?.toString());
    });
    setAttribute(this.element, 'aria-activedescendant', `cell-${cursor}`);
  }

  private build({ columns, rows }: CellGrid): void {
    this.clear();
    this.shape = `${columns} ${rows}`;
    for (let row = 0; row < rows; row++) {
      const line = create('row', this.element);
      for (let column = 0; column < columns; column++) {
        const cell = create('gridcell', line);
        cell.id = `cell-${this.cells.length}`;
        this.cells.push(cell);
      }
    }
  }
}
