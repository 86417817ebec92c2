import type { Random } from '../../../random.ts';
import { type Tiles, twinsOf } from '../board.ts';
import { Field } from '../field.ts';
import type { Shift } from '../shifts.ts';
import { Search } from './search.ts';

const TABLE_SLOTS = 1 << 19;

/** Spreads every bit of a number over all 32. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * The search for boards that shift. There any removal can block another, even the last two of a kind, so every
 * order is tried. Positions that proved dead are remembered by a 64-bit hash, as many orders lead to each.
 */
export class ShiftingSearch extends Search {
  /** The position at each depth. */
  private readonly fields: Field[];
  private readonly twins: number[][];
  private readonly pairs: number;
  private readonly icy: boolean;
  private dead?: Int32Array;
  private readonly tiles: Tiles;
  private readonly shift: Shift;

  constructor(tiles: Tiles, shift: Shift, random: Random) {
    super(random);
    this.tiles = tiles;
    this.shift = shift;
    this.fields = [new Field(tiles.board, shift, tiles.ice)];
    this.icy = Boolean(tiles.ice?.length);
    this.twins = twinsOf(tiles);
    this.pairs = this.twins.flat().length / 2;
  }

  protected wins(): boolean {
    const { line, twins, icy } = this;
    if (line.length === this.pairs) return true;
    if (!this.visit()) return false;
    const field = this.fields[line.length];
    const { spots } = field;

    // Twins are interchangeable, so the hash is a sum over kinds and spots, whichever tile stands there.
    let [low, high] = [0, 0];
    for (let kind = 0; kind < twins.length; kind++) {
      for (const tile of twins[kind]) {
        if (spots[tile] === 0) continue;
        const first = scramble((icy && field.isFrozen(tile) ? 1 << 20 : 0) | (kind << 10) | spots[tile]);
        low = (low + first) | 0;
        high = (high + scramble(first)) | 0;
      }
    }
    const slot = 2 * (low & (TABLE_SLOTS - 1));
    if (this.dead?.[slot] === low && this.dead[slot + 1] === (high | 1)) return false;

    const next = (this.fields[line.length + 1] ??= new Field(this.tiles.board, this.shift, this.tiles.ice));
    for (const move of this.listMoves(field)) {
      const [a, b] = [move >> 10, move & 1023];
      next.copyFrom(field);
      next.remove(a, b);
      line.push([a, b]);
      if (this.wins()) return true;
      line.pop();
      if (this.stopped) return false;
    }
    this.dead ??= new Int32Array(2 * TABLE_SLOTS);
    this.dead[slot] = low;
    this.dead[slot + 1] = high | 1;
    return false;
  }

  /** Each move is two tiles in one number. Those that finish a kind come first, as they strand nothing. */
  private listMoves(field: Field): number[] {
    const { spots } = field;
    const finishing: number[] = [];
    const others: number[] = [];
    for (const twins of this.twins) {
      let left = 0;
      for (const tile of twins) if (spots[tile] !== 0) left++;
      for (let i = 0; i < twins.length; i++) {
        const spot = spots[twins[i]];
        if (spot === 0 || (this.icy && field.isFrozen(twins[i]))) continue;
        for (let j = i + 1; j < twins.length; j++) {
          const other = spots[twins[j]];
          if (other !== 0 && field.joins(spot, other) && !field.isFrozen(twins[j]))
            (left === 2 ? finishing : others).push((twins[i] << 10) | twins[j]);
        }
      }
    }
    return this.random.shuffle(finishing).concat(this.random.shuffle(others));
  }
}
