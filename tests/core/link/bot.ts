import { pairableOf } from '../../../src-core/games/link/board.ts';
import { shuffleAction } from '../../../src-core/games/link/dealer.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import type { Bot } from '../../support/bots.ts';

export const choose = (...tiles: number[]) => tiles.map((tile) => ({ type: 'choose', tile }));

/** Takes any pair, about one a second, and now and then misclicks, reshuffles or undoes. */
export const linkBot: Bot<State> = (state, random) => {
  const wait = 300 + random.below(1500);
  if (state.phase === 'between-rounds') return { wait, inputs: [{ type: 'next-round' }] };
  const { cells } = state.board;
  const moves = listMoves(pairableOf(state));
  const whim = random.below(30);
  if (whim === 0 || moves.length === 0) return { wait, inputs: [shuffleAction(state)] };
  if (whim === 1) return { wait, inputs: random.pick([['undo'], ['undo', 'redo']]) };
  if (whim === 2) return { wait, inputs: choose(random.pick(cells.filter((tile) => tile > 0))) };
  const pair = random.pick(moves).map((cell) => cells[cell]);
  return { wait, inputs: choose(...(state.chosen ? [state.chosen] : []), ...pair) };
};
