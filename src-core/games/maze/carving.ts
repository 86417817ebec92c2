import { oppositeOf, type Way, WAYS } from '../../compass.ts';
import { filled, type Size } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { beside, bitOf, type Walls } from './plan.ts';

/** One time in this many the carving goes on from any cell, and not the newest: corridors wind, and yet branch. */
const BRANCHING = 7;

/** A maze being made: a tree of corridors from the start, and then the loops that are knocked through it. */
export class Carving implements Walls {
  readonly columns: number;
  readonly rows: number;
  readonly exits: number[];
  /** Each cell's neighbour towards the start. */
  readonly parents: number[];
  readonly depths: number[];
  /** Every cell, each after its parent. */
  readonly order: number[];
  /** The cells that a loop offers a way around. All that lies beyond any other cell is reached only through it. */
  readonly bypassed = new Set<number>();
  /** One end of each opening that made a loop. */
  readonly loops: number[] = [];
  readonly start: number;

  constructor({ columns, rows }: Size, start: number, random: Random) {
    this.start = start;
    [this.columns, this.rows] = [columns, rows];
    [this.exits, this.parents, this.depths] = [0, start, 0].map((value) => filled(columns * rows, value));
    this.order = [start];
    for (const growing = [start]; growing.length > 0;) {
      const index = random.below(BRANCHING) === 0 ? random.below(growing.length) : growing.length - 1;
      const cell = growing[index];
      const fresh = this.wallsOf(cell).filter(({ next }) => this.exits[next] === 0);
      if (fresh.length === 0) {
        growing.splice(index, 1);
        continue;
      }
      const { way, next } = random.pick(fresh);
      this.open(cell, way, next);
      [this.parents[next], this.depths[next]] = [cell, this.depths[cell] + 1];
      this.order.push(next);
      growing.push(next);
    }
  }

  /** A cell's walls that have another cell behind them. */
  wallsOf(cell: number): { way: Way; next: number }[] {
    return WAYS.flatMap((way) => {
      const next = beside(this, cell, way);
      return next === undefined || this.exits[cell] & bitOf(way) ? [] : [{ way, next }];
    });
  }

  /** The cells of the tree's path between two, without the one nearest the start. */
  between(one: number, other: number): number[] {
    const path = [];
    for (let [a, b] = [one, other]; a !== b; a = this.parents[a]) {
      if (this.depths[a] < this.depths[b]) [a, b] = [b, a];
      path.push(a);
    }
    return path;
  }

  addLoop(cell: number, way: Way, next: number): void {
    this.open(cell, way, next);
    this.loops.push(cell);
    for (const on of this.between(cell, next)) this.bypassed.add(on);
  }

  private open(cell: number, way: Way, next: number): void {
    this.exits[cell] |= bitOf(way);
    this.exits[next] |= bitOf(oppositeOf(way));
  }
}
