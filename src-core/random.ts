import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';
import { type Schema, whole } from './schema.ts';

export const MAX_SEED = 2 ** 32 - 1;
export const seedSchema = whole(0, MAX_SEED);

/** A generator at rest: plain JSON, to be kept inside a game's state. */
export type RandomState = readonly number[];
export const randomStateSchema: Schema<RandomState> = v.pipe(
  v.array(whole(-(2 ** 31), 2 ** 31 - 1)),
  v.length(4),
  // From all zeros the generator gives nothing but zeros.
  v.check((words) => words.some(Boolean)),
);

export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  private constructor(generator: ReturnType<typeof xoroshiro128plus>) {
    this.generator = generator;
  }

  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    generator.jump(); // Neighbouring seeds would otherwise open with nearly the same numbers.
    return new Random(generator);
  }

  static fromState(state: RandomState): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** A seed that depends on the text alone (32-bit FNV-1a). */
export function seedFrom(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
