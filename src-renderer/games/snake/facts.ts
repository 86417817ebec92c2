import { LEVEL_STEP_MS } from '../../../src-core/games/snake/options.ts';
import { FOOD_POINTS, foodEaten, LEVEL_POINTS } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { WORDS } from '../../ui/words.ts';

export function panelFacts(state: State): Fact[] {
  const { options, body, rocks } = state;
  const length = { label: phrase('长度', 'Length'), value: body.length };
  if (options.stage) return [length];
  if (options.level) {
    return [
      { label: WORDS.level, value: `${options.level} / ${LEVEL_STEP_MS.length}` },
      {
        label: phrase('本关得分', 'This level'),
        value: `${foodEaten(state) * FOOD_POINTS} / ${LEVEL_POINTS}`,
      },
      length,
    ];
  }
  const filled = Math.floor((100 * body.length) / (options.columns * options.rows - rocks.length));
  return [length, { label: phrase('已占场地', 'Board filled'), value: `${filled}%` }];
}
