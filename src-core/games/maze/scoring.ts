import * as v from 'valibot';
import type { Progress } from '../../play/game.ts';
import { whole } from '../../schema.ts';
import type { State } from './state.ts';

export const POINTS = { flask: 20, key: 100, shrine: 500, oil: 5 };

export function scoreOf({ plan, phase, flasks, keys, oil }: State): number {
  if (!plan) return 0;
  const found =
    (plan.flasks.length - flasks.length) * POINTS.flask + (plan.keys.length - keys.length) * POINTS.key;
  return found + (phase === 'won' ? POINTS.shrine + oil * POINTS.oil : 0);
}

/** One for the shrine, one for needing no hint, and one for keeping to par. */
export const starsFor = ({ plan, phase, hints, burnt }: State) =>
  plan && phase === 'won' ? 1 + Number(hints === 0) + Number(burnt <= plan.par) : 0;

/** The best stars of each level that has been won, by its number. */
export const MAZE_STARS: Progress<State, Partial<Record<string, number>>> = {
  key: 'maze',
  initial: {},
  schema: v.record(v.string(), whole(1, 3)),
  after(stars, state) {
    const [{ level }, earned] = [state.options, starsFor(state)];
    return earned > (stars[level] ?? 0) ? { ...stars, [level]: earned } : stars;
  },
};
