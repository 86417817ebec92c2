import { columnOf, rowOf, type Size } from '../../grid.ts';

/** The `[down, across]` steps to the other cells of a square, in reading order: opposite steps mirror in the list. */
function stepsWithin(reach: number): [number, number][] {
  const line = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const square = line.flatMap((down) => line.map((across): [number, number] => [down, across]));
  return square.filter(([down, across]) => down !== 0 || across !== 0);
}

/*
 * Some of the cells around a number are a mask of eight bits. Two numbers can share cells when they are at most
 * two steps apart, and APART masks those that a number does not share with a partner:
 *
 *   0 1 2     x x .
 *   3 A 4     x A . B     APART for the step from A to B: bits 0, 1, 3, 5 and 6
 *   5 6 7     x x .
 */
const NEIGHBOURS = stepsWithin(1);
const PARTNERS = stepsWithin(2);
const APART = Uint8Array.from(PARTNERS, ([down, across]) =>
  NEIGHBOURS.reduce(
    (mask, [y, x], bit) => (Math.abs(y - down) > 1 || Math.abs(x - across) > 1 ? mask | (1 << bit) : mask),
    0,
  ),
);
const BITS = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export const Known = { outside: 0, nothing: 1, open: 2, mine: 3 } as const;

/** `mines` masks cells around the number at `a`, and `safe` cells around the one at `b`. They may be one number. */
export interface Deduction {
  readonly a: number;
  readonly mines: number;
  readonly b: number;
  readonly safe: number;
}

/** First in, first out, and each spot at most once. */
class Queue {
  length = 0;
  private head = 0;
  private readonly ring: Uint16Array;
  private readonly queued: Uint8Array;

  constructor(spots: number) {
    this.ring = new Uint16Array(spots);
    this.queued = new Uint8Array(spots);
  }

  add(spot: number): void {
    if (this.queued[spot]) return;
    this.queued[spot] = 1;
    this.ring[(this.head + this.length++) % this.ring.length] = spot;
  }

  take(): number {
    const spot = this.ring[this.head];
    this.head = (this.head + 1) % this.ring.length;
    this.length--;
    this.queued[spot] = 0;
    return spot;
  }
}

/**
 * Reasons from one number, or from two that share cells. Knowing more never spoils such a deduction, so the hint
 * can follow wherever the dealer got through, in whatever order the player has opened the cells.
 *
 * It works on spots: the cells, with a margin of two around them, so that no step needs a check of bounds.
 */
export class Deducer {
  /** The work done so far, in spots looked at. */
  steps = 0;
  readonly known: Uint8Array;
  /** For each spot, the mask of its neighbours of which nothing is known, and how many of those are mines. */
  readonly unknown: Uint8Array;
  readonly missing: Int8Array;
  /** What to add to a spot to reach each of its neighbours. */
  readonly neighbours: Int32Array;
  private readonly partners: Int32Array;
  private readonly stride: number;
  private readonly blank: { known: Uint8Array; unknown: Uint8Array };
  /** The numbers that have changed since they were last tried alone, and with their partners. */
  private readonly singles: Queue;
  private readonly pairs: Queue;
  private readonly size: Size;

  constructor(size: Size) {
    this.size = size;
    const stride = (this.stride = size.columns + 2);
    const spots = stride * (size.rows + 4) + 2;
    this.neighbours = new Int32Array(NEIGHBOURS.map(([down, across]) => down * stride + across));
    this.partners = new Int32Array(PARTNERS.map(([down, across]) => down * stride + across));
    this.known = new Uint8Array(spots);
    this.unknown = new Uint8Array(spots);
    this.missing = new Int8Array(spots);
    this.singles = new Queue(spots);
    this.pairs = new Queue(spots);
    for (let cell = 0; cell < size.columns * size.rows; cell++) {
      const spot = this.spotOf(cell);
      this.known[spot] = Known.nothing;
      for (let bit = 0; bit < 8; bit++) this.unknown[spot - this.neighbours[bit]] |= 1 << bit;
    }
    this.blank = { known: this.known.slice(), unknown: this.unknown.slice() };
  }

  spotOf(cell: number): number {
    return (rowOf(this.size, cell) + 2) * this.stride + columnOf(this.size, cell) + 2;
  }

  cellOf(spot: number): number {
    return (Math.floor(spot / this.stride) - 2) * this.size.columns + (spot % this.stride) - 2;
  }

  /** The spots that a mask names around a spot. */
  spotsIn(spot: number, mask: number): number[] {
    const spots = [];
    for (let bit = 0; bit < 8; bit++) if (mask & (1 << bit)) spots.push(spot + this.neighbours[bit]);
    return spots;
  }

  /** Covers every cell again. `numbers` go by spot, and each is read only once its cell is open. */
  begin(numbers: Int8Array): void {
    this.known.set(this.blank.known);
    this.unknown.set(this.blank.unknown);
    this.missing.set(numbers);
  }

  learn(spot: number, fact: typeof Known.open | typeof Known.mine): void {
    const { neighbours, unknown, missing } = this;
    const mines = fact === Known.mine ? 1 : 0;
    this.known[spot] = fact;
    for (let bit = 0; bit < 8; bit++) {
      const other = spot - neighbours[bit];
      unknown[other] &= ~(1 << bit);
      missing[other] -= mines;
      this.reconsider(other);
    }
    this.reconsider(spot);
    this.steps++;
  }

  /** Whether a spot is an open number with something left to say. */
  isClue(spot: number): boolean {
    return this.known[spot] === Known.open && this.unknown[spot] !== 0;
  }

  reconsider(spot: number): void {
    if (this.isClue(spot)) this.singles.add(spot);
  }

  /** The next deduction, from one number if possible. The caller is to `learn` it before asking again. */
  next(): Deduction | undefined {
    const { singles, pairs, unknown, missing } = this;
    while (singles.length > 0) {
      const a = singles.take();
      const cells = unknown[a];
      if (!this.isClue(a)) continue;
      if (missing[a] === 0) return { a, mines: 0, b: a, safe: cells };
      if (missing[a] === BITS[cells]) return { a, mines: cells, b: a, safe: 0 };
      pairs.add(a);
    }
    while (pairs.length > 0) {
      const spot = pairs.take();
      const deduction = this.isClue(spot) ? this.withPartner(spot) : undefined;
      if (!deduction) continue;
      pairs.add(spot); // Its other partners have not been tried.
      return deduction;
    }
    return undefined;
  }

  /**
   * When one number misses as many mines more than another as it has cells to itself, those cells are all mines.
   * The shared cells then hold all that the other misses, so the other's own cells are safe.
   */
  private withPartner(a: number): Deduction | undefined {
    const { partners, unknown, missing } = this;
    this.steps++;
    for (let step = 0; step < partners.length; step++) {
      const b = a + partners[step];
      if (!this.isClue(b)) continue;
      const ownA = unknown[a] & APART[step];
      const ownB = unknown[b] & APART[partners.length - 1 - step];
      if ((ownA | ownB) === 0) continue;
      const more = missing[a] - missing[b];
      if (more === BITS[ownA]) return { a, mines: ownA, b, safe: ownB };
      if (-more === BITS[ownB]) return { a: b, mines: ownB, b: a, safe: ownA };
    }
    return undefined;
  }
}
