import { WAYS } from '../../../src-core/compass.ts';
import { bestSlide } from '../../../src-core/games/2048/search.ts';
import type { State } from '../../../src-core/games/2048/state.ts';
import type { Bot } from '../../support/bots.ts';
import { slideTo } from './boards.ts';

/** Slides as a shallow search would. */
export const steadyBot: Bot<State> = ({ board }, random) => ({
  wait: 200 + random.below(600),
  inputs: [slideTo(bestSlide(board, 300))],
});

/** Now and then it also slides anywhere, takes a hint or undoes. */
export const bot2048: Bot<State> = (state, random) => {
  const steady = steadyBot(state, random);
  const to = random.pick(WAYS);
  const whim = [[slideTo(to)], [{ type: 'hint', to }], [...steady.inputs, 'undo']].at(random.below(20));
  return { ...steady, inputs: whim ?? steady.inputs };
};
