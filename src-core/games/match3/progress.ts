import { levelAfterWins, type Starred, starProgress } from '../../play/levels.ts';
import { LEVEL_IDS } from './levels.ts';
import type { State } from './state.ts';

export const starsFor = ({ phase, score, options: { level } }: State) =>
  level && phase === 'won' ? 1 + level.stars.filter((needed) => score >= needed).length : 0;

/** The number of the last level that is open. */
export const furthestLevel = (done: Starred) => levelAfterWins(done, LEVEL_IDS);

export const MATCH3_PROGRESS = starProgress<State>('match3', (state) => [
  state.options.level?.id,
  starsFor(state),
]);
