import * as v from 'valibot';
import { whole } from '../schema.ts';
import type { Phrase } from '../text.ts';
import type { Entries } from '../profile/entry.ts';
import type { Offer, Progress } from './game.ts';

// Levels on a map, in any game. A level's id never changes, and stars and tables go by it; its number is its place in `ids`.

export const starredSchema = v.object({
  /** The best stars of each level that has been won, by its id. */
  stars: v.record(v.string(), whole(1, 3)),
});
export type Starred = v.InferOutput<typeof starredSchema>;

export const starsAt = ({ stars }: Starred, id: number): number => stars[id] ?? 0;

export const starsIn = (done: Starred, ids: readonly number[]) =>
  ids.reduce((sum, id) => sum + starsAt(done, id), 0);

/** The number of the level after the last one that has been won. It and all before it are open. */
export const levelAfterWins = (done: Starred, ids: readonly number[]) =>
  Math.min(ids.length, ids.findLastIndex((id) => starsAt(done, id) > 0) + 2);

export const withStars = <Done extends Starred>(done: Done, id: number | undefined, stars: number): Done =>
  id && stars > starsAt(done, id) ? { ...done, stars: { ...done.stars, [id]: stars } } : done;

/** The progress of a game that keeps nothing but stars. `earned` gives a finished game's level id, and 0 stars for a loss. */
export const starProgress = <State>(
  key: string,
  earned: (state: State) => readonly [id: number | undefined, stars: number],
): Progress<State, Starred> => ({
  key,
  initial: { stars: {} },
  schema: starredSchema,
  after: (done, state) => withStars(done, ...earned(state)),
});

/** A mode of levels: the one that is asked for by its number, or the one last played, or the furthest. */
export const levelOffer = <Options>(
  name: Phrase,
  furthestIn: (progress: Entries) => number,
  optionsOf: (number: number) => Options,
): Offer<Options> => ({
  name,
  options({ progress, last, level: asked }) {
    if (asked === undefined && last) return last;
    const furthest = furthestIn(progress);
    return (asked ?? furthest) <= furthest ? optionsOf(asked ?? furthest) : undefined;
  },
});
