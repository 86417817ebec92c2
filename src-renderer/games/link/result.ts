import { CHAPTERS } from '../../../src-core/games/link/chapters.ts';
import { streak } from '../../../src-core/games/link/days.ts';
import { leftToGoal } from '../../../src-core/games/link/goals.ts';
import { dailyOptions, levelOptions } from '../../../src-core/games/link/levels.ts';
import { LEVEL_COUNT, LEVEL_IDS, numberOf } from '../../../src-core/games/link/map.ts';
import type { Options } from '../../../src-core/games/link/options.ts';
import { LINK_PROGRESS, starsFor } from '../../../src-core/games/link/progress.ts';
import { timeBonus } from '../../../src-core/games/link/rules.ts';
import type { Action, State } from '../../../src-core/games/link/state.ts';
import { hasCombos, hasRounds } from '../../../src-core/games/link/terms.ts';
import { phrase } from '../../../src-core/text.ts';
import { levelWon } from '../../play/levels.ts';
import type { Result } from '../../play/view.ts';
import { progress, today } from '../../profile.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import { LABELS } from './facts.ts';

const optionsOf = (number: number) => levelOptions(LEVEL_IDS[number - 1]);

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { options, phase, round } = state;
  const level = options.level && numberOf(options.level);
  const facts = [
    ...(hasRounds(options) ? [{ label: LABELS.round, value: round }] : []),
    options.seconds > 0 ? timeFact(elapsed) : { label: WORDS.score, value: state.score },
    ...(hasCombos(options) ? [{ label: WORDS.bestCombo, value: state.bestCombo }] : []),
    ...(phase !== 'lost' && timeBonus(state) > 0
      ? [{ label: phrase('时间奖励', 'Time bonus'), value: `+${timeBonus(state)}` }]
      : []),
    ...(phase === 'lost' ? [{ label: LABELS[options.goal ?? 'tilesLeft'], value: leftToGoal(state) }] : []),
  ];
  if (phase === 'lost') {
    // Rounds go on until time is up, so there that is no failure.
    const failed = !hasRounds(options);
    return { title: state.stuck ? phrase('无路可走', 'No way forward') : WORDS.timeUp, facts, failed, level };
  }
  if (phase === 'between-rounds') {
    const next = { label: phrase('下一轮', 'Next round'), action: { type: 'next-round' } } as const;
    return { title: phrase(`第 ${round} 轮，漂亮！`, `Round ${round} won!`), facts, next };
  }
  if (level) return levelWon({ level, stars: starsFor(state), facts }, CHAPTERS, LEVEL_COUNT, optionsOf);
  if (options.mode === 'challenge') return { title: phrase('挑战成功！', 'Challenge complete!'), facts };
  if (!options.date) return { facts };
  const { days } = progress(LINK_PROGRESS);
  const todays = { label: phrase('玩今天的', "Play today's"), options: dailyOptions(today()) };
  return {
    title: phrase('打卡成功！', 'Daily deal cleared!'),
    facts: [...facts, { label: LABELS.streak, value: streak(days, today()) }],
    next: days.includes(today()) ? undefined : todays,
  };
}
