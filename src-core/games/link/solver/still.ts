import type { Random } from '../../../random.ts';
import { type Tiles, twinsOf } from '../board.ts';
import { Field } from '../field.ts';
import { BESIDE } from '../masks.ts';
import { Search } from './search.ts';

/** How much trouble it outweighs that a kind has a pair which can go now. */
const READY = 2;

/**
 * The search for boards that do not shift. There a removal never blocks another, so order does not matter, and the
 * only choice is who pairs with whom. It promises tiles to each other, and each pair goes as soon as it can.
 */
export class StillSearch extends Search {
  private readonly field: Field;
  /** Each tile's spot, whether it is still there or not. */
  private readonly homes: Int16Array;
  private readonly twins: number[][];
  /** The twin that each tile has been promised to on the way to this position, or 0. */
  private readonly partners: Int16Array;
  /** How often, and how soon, a promise within each kind has failed. Troublesome kinds are decided first. */
  private readonly trouble: Float64Array;
  /** For each frozen tile, the tiles beside it: it thaws when one of them has gone. */
  private readonly guards?: ReadonlyMap<number, readonly number[]>;

  constructor(tiles: Tiles, random: Random) {
    super(random);
    this.field = new Field(tiles.board);
    this.homes = this.field.spots.slice();
    this.twins = twinsOf(tiles);
    this.partners = new Int16Array(this.homes.length);
    this.trouble = new Float64Array(this.twins.length);
    const beside = (tile: number) =>
      BESIDE.map((step) => this.field.tiles[this.homes[tile] + step]).filter((near) => near > 0);
    if (tiles.ice?.length) this.guards = new Map(tiles.ice.map((tile) => [tile, beside(tile)]));
  }

  protected wins(): boolean {
    if (!this.visit()) return false;
    const start = this.line.length;
    const left = this.takeSafePairs();
    if (this.field.isClear) return true;
    if (this.couldClear(left)) {
      const kind = this.chooseKind(left);
      const [tile, others] = this.chooseTile(left[kind]);
      for (const partner of others) {
        // Once two of the last four are promised, so are the other two.
        const promised = [
          tile,
          partner,
          ...(others.length === 3 ? others.filter((twin) => twin !== partner) : []),
        ];
        promised.forEach((twin, index) => (this.partners[twin] = promised[index ^ 1]));
        const before = this.visited;
        if (this.wins()) return true;
        for (const twin of promised) this.partners[twin] = 0;
        if (this.stopped) break;
        this.trouble[kind] += 1 / (this.visited - before);
      }
    }
    this.backTo(start);
    return false;
  }

  private mayPair(a: number, b: number): boolean {
    const { partners } = this;
    return (partners[a] === b || partners[a] + partners[b] === 0) && this.links(a, b);
  }

  /** By their homes, so either may have gone. */
  private links(a: number, b: number): boolean {
    if (!this.field.joins(this.homes[a], this.homes[b])) return false;
    return !this.guards || (this.hasThawed(a) && this.hasThawed(b));
  }

  private hasThawed(tile: number): boolean {
    return this.guards?.get(tile)?.some((guard) => !this.field.has(guard)) ?? true;
  }

  private take(a: number, b: number): void {
    this.field.remove(a, b);
    this.line.push([a, b]);
  }

  private backTo(length: number): void {
    for (const [a, b] of this.line.splice(length)) {
      this.field.put(a, this.homes[a]);
      this.field.put(b, this.homes[b]);
    }
  }

  /** Removes promised pairs, and every kind that can go whole: neither can be wrong. Returns what is left of each kind. */
  private takeSafePairs(): number[][] {
    const { field, line, partners } = this;
    const isThere = (tile: number) => field.has(tile);
    const left = this.twins.map((twins) => twins.filter(isThere));
    for (let before = -1; before < line.length;) {
      before = line.length;
      for (let kind = 0; kind < left.length; kind++) {
        const taken = line.length;
        for (const tile of left[kind]) {
          if (partners[tile] > tile && this.links(tile, partners[tile])) this.take(tile, partners[tile]);
        }
        if (line.length === taken) this.takeAll(left[kind]);
        if (line.length > taken) left[kind] = left[kind].filter(isThere);
      }
    }
    return left;
  }

  private takeAll(twins: readonly number[]): void {
    const { field, line } = this;
    const start = line.length;
    for (let before = -1; before < line.length;) {
      before = line.length;
      for (let i = 0; i < twins.length; i++) {
        for (let j = i + 1; j < twins.length && field.has(twins[i]); j++) {
          if (field.has(twins[j]) && this.links(twins[i], twins[j])) this.take(twins[i], twins[j]);
        }
      }
    }
    if (line.length > start && (line.length - start) * 2 < twins.length) this.backTo(start);
  }

  /** Plays an easier game, where a tile goes by itself once it reaches a possible partner's place. If that is lost, so is this. */
  private couldClear(left: readonly number[][]): boolean {
    const { field } = this;
    for (let changed = true; changed;) {
      changed = false;
      for (const twins of left) {
        for (const tile of twins) {
          if (!field.has(tile) || !twins.some((twin) => twin !== tile && this.mayPair(tile, twin))) continue;
          field.lift(tile);
          changed = true;
        }
      }
    }
    const cleared = field.isClear;
    for (const twins of left) for (const tile of twins) field.put(tile, this.homes[tile]);
    return cleared;
  }

  /** A kind with a choice left: the most troublesome, or failing that one with a pair that can go now. */
  private chooseKind(left: readonly number[][]): number {
    let [best, highest] = [0, -1];
    for (const kind of this.random.shuffle([...left.keys()])) {
      const free = left[kind].filter((tile) => this.partners[tile] === 0);
      if (free.length <= 2 || this.trouble[kind] + READY <= highest) continue;
      const ready = free.some((a) => free.some((b) => a < b && this.links(a, b)));
      const urgency = this.trouble[kind] + (ready ? READY : 0);
      if (urgency > highest) [best, highest] = [kind, urgency];
    }
    return best;
  }

  /** A tile and its possible partners, those that it can go with now first. */
  private chooseTile(twins: readonly number[]): [tile: number, partners: number[]] {
    const free = this.random.shuffle(twins.filter((tile) => this.partners[tile] === 0));
    const links = (a: number, b: number) => a !== b && this.links(a, b);
    const tile = free.find((a) => free.some((b) => links(a, b))) ?? free[0];
    const others = free.filter((twin) => twin !== tile);
    return [tile, others.toSorted((a, b) => Number(links(tile, b)) - Number(links(tile, a)))];
  }
}
