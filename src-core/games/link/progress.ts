import * as v from 'valibot';
import type { Progress } from '../../play/game.ts';
import { whole } from '../../schema.ts';
import { LEVEL_COUNT } from './levels.ts';
import { timeLimit } from './rules.ts';
import type { State } from './state.ts';

const schema = v.object({
  /** The best stars of each level that has been won, by its number. */
  stars: v.record(v.string(), whole(1, 3)),
  /** The dates whose daily deal has been cleared. */
  days: v.array(v.pipe(v.string(), v.isoDate())),
});
export type Achievements = v.InferOutput<typeof schema>;

/** The share of the time that must be left for one, two and three stars. */
const STAR_SHARES = [0, 0.2, 0.4];

export const starsFor = (state: State) =>
  state.phase === 'won' ? STAR_SHARES.filter((share) => state.msLeft >= share * timeLimit(state)).length : 0;

export const starsAt = ({ stars }: Achievements, level: number): number => stars[level] ?? 0;
export const isUnlocked = (done: Achievements, level: number) => level === 1 || starsAt(done, level - 1) > 0;

export function furthestLevel(done: Achievements): number {
  let level = 1;
  while (level < LEVEL_COUNT && isUnlocked(done, level + 1)) level++;
  return level;
}

export const LINK_PROGRESS: Progress<State, Achievements> = {
  key: 'link',
  initial: { stars: {}, days: [] },
  schema,
  after(done, state) {
    const { level, date } = state.options;
    if (state.phase !== 'won') return done;
    return {
      stars: level ? { ...done.stars, [level]: Math.max(starsAt(done, level), starsFor(state)) } : done.stars,
      days: date ? [...new Set([...done.days, date])] : done.days,
    };
  },
};
