import type { Options } from '../../../src-core/games/match3/options.ts';
import { swapsLeft } from '../../../src-core/games/match3/rules.ts';
import type { Action, State } from '../../../src-core/games/match3/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';

const FEW_SWAPS = 5;

const feats = (state: State): Fact[] => [
  { label: phrase('消除宝石', 'Gems cleared'), value: state.cleared },
  { label: phrase('最长连锁', 'Longest cascade'), value: state.longestCascade },
  { label: phrase('单步最高', 'Best swap'), value: state.bestSwapPoints },
];

export function panelFacts(state: State): Fact[] {
  const left = swapsLeft(state);
  const swaps: Fact =
    left === undefined
      ? { label: phrase('步数', 'Swaps'), value: state.swaps }
      : {
          label: phrase('剩余步数', 'Swaps left'),
          value: left,
          tone: left <= FEW_SWAPS ? 'danger' : undefined,
        };
  return [swaps, ...feats(state)];
}

const ENDINGS = {
  timed: WORDS.timeUp,
  moves: phrase('步数用完了', 'Out of swaps'),
  zen: phrase('心满意足', 'A good sitting'),
};

export const resultOf = (state: State, elapsed: number): Result<Options, Action> => ({
  title: ENDINGS[state.options.mode],
  facts: [timeFact(elapsed), ...feats(state)],
});
