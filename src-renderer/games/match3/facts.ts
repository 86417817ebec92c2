import { leftOf } from '../../../src-core/games/match3/goals.ts';
import type { Goal, Level } from '../../../src-core/games/match3/level.ts';
import { LEVELS, numberOf } from '../../../src-core/games/match3/levels.ts';
import { levelOptions, type Options } from '../../../src-core/games/match3/options.ts';
import { starsFor } from '../../../src-core/games/match3/progress.ts';
import { swapsLeft } from '../../../src-core/games/match3/rules.ts';
import type { Action, State } from '../../../src-core/games/match3/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { levelWon } from '../../play/levels.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import { lookOf } from './goal-looks.ts';
import { CHAPTERS } from './journey.tsx';
import type { Tally } from './tally.ts';

export const FEW_SWAPS = 5;
export const SWAPS_LEFT = phrase('剩余步数', 'Swaps left');
const OUT_OF_SWAPS = phrase('步数用完了', 'Out of swaps');

const featFacts = ({ cleared, longestCascade, bestSwapPoints }: State): Fact[] => [
  { label: phrase('消除宝石', 'Gems cleared'), value: cleared },
  { label: phrase('最长连锁', 'Longest cascade'), value: longestCascade },
  { label: phrase('单步最高', 'Best swap'), value: bestSwapPoints },
];

function goalFact(goal: Goal, left: number): Fact {
  const { label, picture } = lookOf(goal);
  return { label, picture, goal: true, ...(left > 0 ? { value: left } : { value: '✓', tone: 'good' }) };
}

export function panelFacts(state: State, tally: Tally): Fact[] {
  const { level } = state.options;
  if (level)
    return [
      ...level.goals.map((goal) => goalFact(goal, tally.leftOf(goal))),
      { label: WORDS.score, value: tally.score, starsAt: [0, ...level.stars] },
    ];
  const left = swapsLeft(state);
  const swaps: Fact =
    left === undefined
      ? { label: phrase('步数', 'Swaps'), value: state.swaps }
      : { label: SWAPS_LEFT, value: left, tone: left <= FEW_SWAPS ? 'danger' : undefined };
  return [swaps, ...featFacts(tally.settled)];
}

function levelResult(state: State, level: Level): Result<Options, Action> {
  const [number, stars, left] = [numberOf(level), starsFor(state), swapsLeft(state) ?? 0];
  if (stars === 0)
    return {
      title: left > 0 ? phrase('无路可走', 'No way forward') : OUT_OF_SWAPS,
      facts: level.goals.map((goal) => {
        const fact = goalFact(goal, leftOf(goal, state));
        const { zh, en } = fact.label;
        return fact.tone ? fact : { ...fact, label: phrase(`${zh}还差`, `${en} to go`) };
      }),
      failed: true,
      level: number,
    };
  const nextStar = level.stars.at(stars - 1);
  const facts = [
    { label: SWAPS_LEFT, value: left },
    ...(nextStar ? [{ label: phrase('下一颗星', 'Next star at'), value: nextStar }] : []),
  ];
  return levelWon({ level: number, stars, facts }, CHAPTERS, LEVELS.length, levelOptions);
}

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { mode, level } = state.options;
  if (level) return levelResult(state, level);
  return {
    title:
      mode === 'zen' ? phrase('心满意足', 'A good sitting') : mode === 'moves' ? OUT_OF_SWAPS : WORDS.timeUp,
    facts: [timeFact(elapsed), ...featFacts(state)],
  };
}
