import { dailyOptions, LEVEL_COUNT, levelOptions } from '../../../src-core/games/link/levels.ts';
import type { Options } from '../../../src-core/games/link/options.ts';
import { LINK_PROGRESS, starsFor } from '../../../src-core/games/link/progress.ts';
import { hasCombos, hasRounds, tilesLeft } from '../../../src-core/games/link/rules.ts';
import type { Action, State } from '../../../src-core/games/link/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { progress, today } from '../../profile.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';
import { streak } from './days.ts';
import { LABELS } from './facts.ts';

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { options, phase, round } = state;
  const facts = [
    ...(hasRounds(options) ? [{ label: LABELS.round, value: round }] : []),
    options.seconds > 0 ? timeFact(elapsed) : { label: WORDS.score, value: state.score },
    ...(hasCombos(options) ? [{ label: WORDS.bestCombo, value: state.bestCombo }] : []),
    ...(phase === 'lost' ? [{ label: LABELS.tilesLeft, value: tilesLeft(state) }] : []),
  ];
  if (phase === 'lost') {
    // Rounds go on until time is up, so there that is no failure.
    const failed = !hasRounds(options);
    return { title: state.stuck ? phrase('无路可走', 'No way forward') : WORDS.timeUp, facts, failed };
  }
  if (phase === 'between-rounds') {
    const next = { label: phrase('下一回合', 'Next round'), action: { type: 'next-round' } } as const;
    return { title: phrase(`第 ${round} 回合胜利！`, `Round ${round} won!`), facts, next };
  }
  const { level, date } = options;
  if (date) {
    const { days } = progress(LINK_PROGRESS);
    const todays = { label: phrase('玩今天的', "Play today's"), options: dailyOptions(today()) };
    return {
      title: phrase('每日一局完成！', 'Daily deal cleared!'),
      facts: [...facts, { label: LABELS.streak, value: streak(days, today()) }],
      next: days.includes(today()) ? undefined : todays,
    };
  }
  if (!level) return { facts };
  const stars = starsFor(state);
  if (level >= LEVEL_COUNT) return { title: phrase('全部通关！', 'Adventure complete!'), facts, stars };
  const next = { label: WORDS.nextLevel, options: levelOptions(level + 1) };
  return { title: phrase(`第 ${level} 关完成！`, `Level ${level} cleared!`), facts, stars, next };
}
