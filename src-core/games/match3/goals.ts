import type { Clear } from './clear.ts';
import type { Goal } from './level.ts';
import type { State } from './state.ts';

/** Below 0 once it has been passed. */
export function leftOf(goal: Goal, { score, gathered, ice, tiles }: State): number {
  switch (goal.type) {
    case 'score':
      return goal.count - score;
    case 'gems':
      return goal.count - (gathered?.[goal.kind - 1] ?? 0);
    case 'ice':
      return ice.filter((layers) => layers > 0).length;
    case 'fruit':
      return tiles.filter(({ thing }) => thing === 'fruit').length;
  }
}

export const goalsOf = ({ options }: State): readonly Goal[] => options.level?.goals ?? [];

export const goalsMet = (state: State) => goalsOf(state).every((goal) => leftOf(goal, state) <= 0);

/** The cells of a clear that each take one off a goal. A score has none. */
export function collectedFor(goal: Goal, { before, cleared, cracked, delivered }: Clear): readonly number[] {
  switch (goal.type) {
    case 'score':
      return [];
    case 'gems':
      return cleared.filter((cell) => before.tiles[cell].kind === goal.kind);
    case 'ice':
      return cracked.filter((cell) => before.ice[cell] === 1);
    case 'fruit':
      return delivered;
  }
}
