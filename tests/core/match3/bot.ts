import { moveForGoals } from '../../../src-core/games/match3/advice.ts';
import { hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import { match3 } from '../../../src-core/games/match3/game.ts';
import type { Level } from '../../../src-core/games/match3/level.ts';
import { boardOf, type State } from '../../../src-core/games/match3/state.ts';
import { movesOn, neighbourPairs } from '../../../src-core/games/match3/swaps.ts';
import { isLive } from '../../../src-core/play/game.ts';
import type { Bot } from '../../support/bots.ts';
import { swapOf } from './boards.ts';

/** Makes any move, about one in two seconds, and now and then a wrong one, a reshuffle, a hint or an undo. */
export const match3Bot: Bot<State> = (state, random) => {
  const wait = 500 + random.below(3000);
  const whim = random.below(30);
  if (whim === 0) return { wait, inputs: [shuffleAction(state) ?? 'undo'] };
  if (whim === 1) return { wait, inputs: random.pick([['undo'], ['undo', 'redo']]) };
  if (whim === 2) return { wait, inputs: [hintAction(state)] };
  const swaps = (whim === 3 ? neighbourPairs : movesOn)(boardOf(state));
  return { wait, inputs: [swapOf(state, random.pick(swaps))] };
};

/** Plays a level to its end by the swaps that the hint would show. */
export function playForGoals(level: Level, seed: number): State {
  let state = match3.start({ mode: 'levels', level }, seed);
  while (isLive(state.phase))
    ({ state } = match3.act(state, match3.dealer(state) ?? swapOf(state, moveForGoals(state))));
  return state;
}
