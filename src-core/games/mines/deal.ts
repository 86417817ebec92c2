import type { Size } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { Deducer, Known } from './deducer.ts';
import { clearing } from './field.ts';

export interface Order extends Size {
  readonly mines: number;
  /** The cell of the first click. */
  readonly first: number;
}

/** In the deducer's steps. `quick` fits between two frames; `full` is where the dealer gives up. */
export const BUDGETS = { quick: 40_000, full: 6_000_000 };

/** A layout that is still stuck after this many walks is dropped for a fresh one. */
const WALKS_PER_LAYOUT = 100;
/** Searching this many spots takes about as long as one step of the deducer. */
const SPOTS_PER_STEP = 16;
const HOMES_COMPARED = 8;

/** The cells that may hold a mine, shuffled. */
function sitesOf(order: Order, random: Random): number[] {
  const clear = clearing(order, order.first);
  const sites = [];
  for (let cell = 0; cell < order.columns * order.rows; cell++) if (!clear.includes(cell)) sites.push(cell);
  return random.shuffle(sites);
}

/** The cells of the mines of a plain random field. */
export const dealPlain = (order: Order, random: Random): number[] =>
  sitesOf(order, random).slice(0, order.mines);

/** The cells of the mines of a field that follows by logic from its first click; undefined if the budget runs out. */
export function dealNoGuess(order: Order, random: Random, budget = BUDGETS.full): number[] | undefined {
  const deducer = new Deducer(order);
  while (deducer.steps < budget) {
    const layout = new Layout(order, deducer, random);
    for (let walks = 0; walks < WALKS_PER_LAYOUT && deducer.steps < budget; walks++) {
      if (layout.walk(budget)) return layout.mineCells();
    }
  }
  return undefined;
}

/** A random field, and the repairs that make it solvable. */
class Layout {
  private readonly sites: number[];
  private readonly isMine: Uint8Array;
  private readonly numbers: Int8Array;
  private readonly order: Order;
  private readonly deducer: Deducer;
  private readonly random: Random;

  constructor(order: Order, deducer: Deducer, random: Random) {
    this.order = order;
    this.deducer = deducer;
    this.random = random;
    this.sites = sitesOf(order, random).map((cell) => deducer.spotOf(cell));
    this.isMine = new Uint8Array(deducer.known.length);
    this.numbers = new Int8Array(deducer.known.length);
    for (const spot of this.sites.slice(0, order.mines)) this.toggle(spot);
  }

  mineCells(): number[] {
    return this.sites.filter((spot) => this.isMine[spot]).map((spot) => this.deducer.cellOf(spot));
  }

  /**
   * Solves from the first click, and moves mines wherever it is stuck. A move changes numbers that were already
   * used, so only a walk that needed none proves the field.
   */
  walk(budget: number): boolean {
    const { deducer, order } = this;
    let untouched = true;
    deducer.begin(this.numbers);
    deducer.learn(deducer.spotOf(order.first), Known.open);
    while (deducer.steps < budget) {
      for (let found = deducer.next(); found; found = deducer.next()) {
        this.learnAll(found.a, found.mines, Known.mine);
        this.learnAll(found.b, found.safe, Known.open);
      }
      if (this.isSettled()) return untouched;
      untouched = false;
      if (!this.repair()) break;
    }
    return false;
  }

  private learnAll(spot: number, mask: number, fact: Parameters<Deducer['learn']>[1]): void {
    const { deducer } = this;
    for (let bit = 0; mask >> bit !== 0; bit++) {
      if (mask & (1 << bit)) deducer.learn(spot + deducer.neighbours[bit], fact);
    }
  }

  /** Whether the unknown cells are all mines, which wins, or all safe, which the mine counter tells. */
  private isSettled(): boolean {
    const { known } = this.deducer;
    const someUnknown = (mine: number) =>
      this.sites.some((spot) => known[spot] === Known.nothing && this.isMine[spot] === mine);
    return !someUnknown(0) || !someUnknown(1);
  }

  /** Moves one mine away from a number that is stuck. */
  private repair(): boolean {
    const { deducer, isMine, random } = this;
    const clues = [];
    for (let spot = 0; spot < isMine.length; spot++) if (deducer.isClue(spot)) clues.push(spot);
    deducer.steps += Math.ceil(isMine.length / SPOTS_PER_STEP);

    const clue = clues.length > 0 ? random.pick(clues) : undefined;
    const stuck = clue === undefined ? this.wall() : deducer.spotsIn(clue, deducer.unknown[clue]);
    const home = this.newHome(stuck);
    if (home === undefined || stuck.length === 0) return false;
    this.alter(random.pick(stuck.filter((spot) => isMine[spot])));
    this.alter(home);
    return true;
  }

  /** The mines that shut the unknown cells off from every number. */
  private wall(): number[] {
    const { known, unknown } = this.deducer;
    return this.sites.filter((spot) => known[spot] === Known.mine && unknown[spot] !== 0);
  }

  /**
   * A safe spot for a mine to move to, if possible one that the walk has not reached. Repairs tend to heap mines
   * up, which makes a field easier, so of a few such spots it is the one with the fewest mines around it.
   */
  private newHome(stuck: readonly number[]): number | undefined {
    const { sites, isMine, numbers, deducer } = this;
    const start = this.random.below(sites.length);
    const unreached: number[] = [];
    let reached: number | undefined;
    for (let index = 0; index < sites.length && unreached.length < HOMES_COMPARED; index++) {
      const spot = sites[(start + index) % sites.length];
      if (isMine[spot] || stuck.includes(spot)) continue;
      if (deducer.known[spot] === Known.nothing) unreached.push(spot);
      else reached ??= spot;
    }
    return unreached.toSorted((a, b) => numbers[a] - numbers[b])[0] ?? reached;
  }

  /** Lays or lifts a mine in the middle of a walk. What was known of its spot stays known. */
  private alter(spot: number): void {
    const { deducer } = this;
    const change = this.toggle(spot);
    if (deducer.known[spot] === Known.nothing) {
      for (const step of deducer.neighbours) {
        deducer.missing[spot + step] += change;
        deducer.reconsider(spot + step);
      }
    } else {
      deducer.known[spot] = change > 0 ? Known.mine : Known.open;
      deducer.reconsider(spot);
    }
  }

  private toggle(spot: number): number {
    const { neighbours } = this.deducer;
    const change = this.isMine[spot] ? -1 : 1;
    this.isMine[spot] += change;
    for (let bit = 0; bit < 8; bit++) this.numbers[spot + neighbours[bit]] += change;
    return change;
  }
}
