import { secondsFor } from '../../../src-core/games/snake/adventure.ts';
import { LEVEL_STEP_MS, type Stage } from '../../../src-core/games/snake/options.ts';
import { FOOD_POINTS, foodEaten, LEVEL_POINTS } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { WORDS } from '../../ui/words.ts';

export const parFact = (stars: number, stage: Stage): Fact => ({
  label: stars === 2 ? phrase('两星用时', 'Two stars within') : phrase('三星用时', 'Three stars within'),
  value: formatTime(1000 * secondsFor(stars, stage)),
});

export function panelFacts(state: State): Fact[] {
  const { options, body, rocks } = state;
  const length = { label: phrase('长度', 'Length'), value: body.length };
  if (options.stage) return [length, parFact(3, options.stage)];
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
