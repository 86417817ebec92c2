import { hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import type { State } from '../../../src-core/games/match3/state.ts';
import { isMove, neighbourPairs } from '../../../src-core/games/match3/swaps.ts';
import { BOARD, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import type { Bot } from '../../support/bots.ts';
import { swapOf } from './boards.ts';

const PAIRS = neighbourPairs(BOARD);

export const listMoves = (tiles: Tiles) => PAIRS.filter((pair) => isMove(tiles, pair));

/** Makes any move, about one in two seconds, and now and then a wrong one, a reshuffle, a hint or an undo. */
export const match3Bot: Bot<State> = (state, random) => {
  const wait = 500 + random.below(3000);
  const whim = random.below(30);
  if (whim === 0) return { wait, inputs: [shuffleAction(state)] };
  if (whim === 1) return { wait, inputs: random.pick([['undo'], ['undo', 'redo']]) };
  if (whim === 2) return { wait, inputs: [hintAction(state)] };
  return { wait, inputs: [swapOf(state, random.pick(whim === 3 ? PAIRS : listMoves(state.tiles)))] };
};
