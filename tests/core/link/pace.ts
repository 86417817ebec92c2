import { kindsOf } from '../../../src-core/games/link/board.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import { tilesLeft } from '../../../src-core/games/link/rules.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import type { Bot } from '../../support/bots.ts';
import { choose } from './bot.ts';

const CLICKS_MS = 1000;
const GLANCE_MS = 200;

/**
 * The casual player that the adventure is timed for: a second for the two clicks, after a search that takes on
 * average one glance for each tile left, divided by the pairs there are to find. It never plans ahead or takes a hint.
 */
export const casualPlayer: Bot<State> = (state, random) => {
  const moves = listMoves(kindsOf(state));
  const luck = -Math.log((1 + random.below(1000)) / 1000);
  const wait = Math.round(CLICKS_MS + (luck * GLANCE_MS * tilesLeft(state)) / moves.length);
  return { wait, inputs: choose(...random.pick(moves).map((cell) => state.board.cells[cell])) };
};
