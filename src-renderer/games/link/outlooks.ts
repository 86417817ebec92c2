import type { Pair } from '../../../src-core/games/link/board.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import { defaultBudget, type Outlook, type solve } from '../../../src-core/games/link/solver/solve.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { Background } from '../../play/background.ts';

// What is known of positions. It hangs on the states' own objects, so it lasts through undo and goes when they do.

const byBoard = new WeakMap<State['board'], Outlook>();
/** The latest win found since each deal or reshuffle. */
const plans = new WeakMap<State['solution'], readonly Pair[]>();
const solver = new Background<typeof solve>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

export const knownOutlook = (state: State) => byBoard.get(state.board);

export function remember(state: State, outlook: Outlook): Outlook {
  byBoard.set(state.board, outlook);
  if (outlook.verdict === 'winnable') plans.set(state.solution, outlook.solution);
  return outlook;
}

/** What can be said without a search: the position has been decided before, or an earlier plan still wins it. */
export function recall(state: State): Outlook | undefined {
  const known = knownOutlook(state);
  if (known && known.verdict !== 'unknown') return known;
  for (const plan of [plans.get(state.solution), state.solution]) {
    const solution = plan && followPlan(state, state.options.shift, plan);
    if (solution) return remember(state, { verdict: 'winnable', solution });
  }
  return undefined;
}

/** Decides a position, in a worker if that takes a search. `effort` is a share of the solver's usual budget. */
export async function investigate(state: State, effort: number): Promise<Outlook> {
  const recalled = recall(state);
  if (recalled) return recalled;
  const tiles = { board: state.board, kinds: state.kinds, ice: state.ice };
  const { shift } = state.options;
  const search = () => solver.run(tiles, shift, defaultBudget(tiles, shift, effort));
  // A thread that dies is started once more.
  const outlook = (await search()) ?? (await search()) ?? { verdict: 'unknown' };
  return recall(state) ?? remember(state, outlook);
}
