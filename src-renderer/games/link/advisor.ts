import type { Pair } from '../../../src-core/games/link/board.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import type { State } from '../../../src-core/games/link/state.ts';

export const knownWin = (state: State): Pair[] | undefined =>
  followPlan(state, state.options.shift, state.solution);
