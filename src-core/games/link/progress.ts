import * as v from 'valibot';
import type { Progress } from '../../play/game.ts';
import { levelAfterWins, starredSchema, starsIn, withStars } from '../../play/levels.ts';
import { whole } from '../../schema.ts';
import { LEVEL_IDS, numberOf } from './map.ts';
import { STAR_SHARES, timeLimit } from './terms.ts';
import type { State } from './state.ts';

const schema = v.object({
  ...starredSchema.entries,
  /** The id of a level that was open before others were put ahead of it. */
  reached: v.optional(whole(1)),
  /** Whether the guide to the first deal has come to its end. */
  guided: v.optional(v.boolean()),
  /** The dates whose daily deal has been cleared. */
  days: v.array(v.pipe(v.string(), v.isoDate())),
});
export type Journey = v.InferOutput<typeof schema>;

export const starsFor = (state: State) =>
  state.phase === 'won'
    ? 1 + STAR_SHARES.filter((share) => state.msLeft >= share * timeLimit(state)).length
    : 0;

export const totalStars = (done: Journey) => starsIn(done, LEVEL_IDS);

/** The number of the last level that is open. */
export const furthestLevel = (done: Journey) =>
  Math.max(levelAfterWins(done, LEVEL_IDS), numberOf(done.reached ?? 1));

export const LINK_PROGRESS: Progress<State, Journey> = {
  key: 'link',
  initial: { stars: {}, days: [] },
  schema,
  cleared: ({ stars, days }) => [
    ...Object.keys(stars).map((id) => `adventure/${id}`),
    ...days.map((day) => `daily/${day}`),
  ],
  after(done, state) {
    const { level, date } = state.options;
    if (state.phase !== 'won') return done;
    return {
      ...withStars(done, level, starsFor(state)),
      days: date ? [...new Set([...done.days, date])] : done.days,
    };
  },
};
