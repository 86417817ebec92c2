import { WAYS } from '../../../src-core/compass.ts';
import { through } from '../../../src-core/games/maze/plan.ts';
import { wayOn } from '../../../src-core/games/maze/routes.ts';
import { ahead } from '../../../src-core/games/maze/rules.ts';
import type { Action, State } from '../../../src-core/games/maze/state.ts';
import type { Bot } from '../../support/bots.ts';

/** The next move of a player who knows the maze. */
export function bestMove(state: State): Action {
  const [next] = wayOn(state.plan, state);
  const way = WAYS.find((one) => through(state.plan, state.at, one) === next);
  return ahead(state, way) === 'pit' ? 'jump' : way;
}

export const guideBot: Bot<State> = (state) => ({ wait: 150, inputs: [bestMove(state)] });

/** Mostly follows the way, and sometimes presses anything. */
export const mazeBot: Bot<State> = (state, random) => ({
  wait: 120 + random.below(200),
  inputs: [random.below(5) ? bestMove(state) : random.pick([...WAYS, 'jump', 'hint'])],
});
