import PICTURES from '../../../assets/pictures/snake.pictures';
import type { Options } from '../../../src-core/games/snake/options.ts';
import { fillsBoard, hazardAhead } from '../../../src-core/games/snake/rules.ts';
import type { Action, State } from '../../../src-core/games/snake/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';
import { panelFacts } from './facts.ts';

const CRASHES = {
  wall: phrase('撞到墙了', 'You hit the wall'),
  rock: phrase('撞到石头了', 'You hit a rock'),
  body: phrase('咬到自己了', 'You bit yourself'),
};

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { phase, options } = state;
  const facts = [...panelFacts(state), timeFact(elapsed)];
  if (phase === 'between-rounds') {
    const title = phrase(`第 ${options.level} 关通过！`, `Level ${options.level} cleared!`);
    return { title, facts, next: { label: WORDS.nextLevel, action: { type: 'next-level' } } };
  }
  if (phase === 'won') {
    const title = fillsBoard(state)
      ? phrase('占满全场，胜利！', 'You filled the board!')
      : phrase('恭喜通关！', 'The last level is won!');
    return { title, facts };
  }
  const hazard = hazardAhead(state);
  return {
    title: hazard && CRASHES[hazard],
    picture: PICTURES.collision,
    facts,
    failed: options.level !== undefined,
  };
}
