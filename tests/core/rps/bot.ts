import { HANDS } from '../../../src-core/games/rps/hands.ts';
import type { State } from '../../../src-core/games/rps/state.ts';
import type { Bot } from '../../support/bots.ts';

/** Throws at random, and now and then too late. */
export const rpsBot: Bot<State> = ({ options }, random) => ({
  wait: random.below(15) === 0 ? options.throwMs : 300 + random.below(1500),
  inputs: [{ type: 'throw', hand: random.pick(HANDS) }],
});
