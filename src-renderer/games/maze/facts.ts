import PICTURES from '../../../assets/pictures/maze.pictures';
import { isLow } from '../../../src-core/games/maze/lamp.ts';
import { LEVEL_COUNT, levelOptions, type Options } from '../../../src-core/games/maze/options.ts';
import { starsFor } from '../../../src-core/games/maze/scoring.ts';
import type { Action, State } from '../../../src-core/games/maze/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';

function oilFacts({ oil, burnt, plan }: State): Fact[] {
  return [
    { label: phrase('剩余灯油', 'Oil left'), value: oil, tone: isLow(oil) ? 'danger' : undefined },
    { label: phrase('耗油 / 目标', 'Burnt / par'), value: `${burnt} / ${plan?.par ?? 0}` },
  ];
}

export function panelFacts(state: State): Fact[] {
  const keys = state.options.doors > 0 ? [{ label: PICTURES.key.name, value: state.carried }] : [];
  return [...oilFacts(state), ...keys];
}

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { level } = state.options;
  const facts = [
    ...oilFacts(state),
    { label: phrase('提示次数', 'Hints'), value: state.hints },
    timeFact(elapsed),
  ];
  if (state.phase !== 'won')
    return {
      title: phrase('灯灭了', 'The lamp went out'),
      picture: PICTURES['crescent-moon'],
      facts,
      failed: true,
    };
  const stars = starsFor(state);
  if (level === LEVEL_COUNT)
    return { title: phrase('恭喜通关！', 'The last shrine is found!'), stars, facts };
  const next = { label: WORDS.nextLevel, options: levelOptions(level + 1) };
  return { title: phrase('找到神龛了！', 'You found the shrine!'), stars, facts, next };
}
