import { HANDS } from '../../../src-core/games/rps/hands.ts';
import { type Area, CellGrid, type Point } from '../../board/geometry.ts';

/** The table is designed on a sheet of this many units. */
const SHEET = { width: 136, height: 100 };
const CARD = { side: 23, middle: 88.5, aspect: 0.92 };

/** Where things stand: `x` counts from the middle, and `y` from the top. */
export class Layout {
  readonly unit: number;
  /** The three cards that the player throws with. */
  readonly cards: CellGrid;
  private readonly top: number;
  readonly area: Area;

  constructor(area: Area) {
    this.area = area;
    this.unit = Math.min(area.width / SHEET.width, area.height / SHEET.height);
    this.top = (area.height - SHEET.height * this.unit) / 2;
    // A grid stands in the middle of its area, so it is given one whose middle is the cards'.
    const centred = { ...area, height: 2 * this.at(0, CARD.middle).y };
    const largest = (CARD.side * this.unit) / Math.min(centred.width, centred.height);
    this.cards = new CellGrid(
      centred,
      { columns: HANDS.length, rows: 1 },
      { aspect: CARD.aspect, margin: 0, largest },
    );
  }

  at(x: number, y: number): Point {
    return { x: Math.round(this.area.width / 2 + x * this.unit), y: Math.round(this.top + y * this.unit) };
  }

  /** Whole pixels. */
  size(units: number): number {
    return Math.round(units * this.unit);
  }
}
