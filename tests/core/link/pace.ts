import { pairableOf } from '../../../src-core/games/link/board.ts';
import { isStarred, tilesLeft } from '../../../src-core/games/link/goals.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import type { Bot } from '../../support/bots.ts';
import { choose } from './bot.ts';

const CLICKS_MS = 1000;
const GLANCE_MS = 200;
/** Face-down tiles that it can keep in mind, and how often it looks at one though there is a pair to take. */
const MEMORY = { tiles: 7, peekMs: 700, curiosity: 0.15 };
/** How often it works towards a fuse or the goal, instead of taking whatever pair it sees. */
const PURPOSE = 0.7;

/** The pair that comes nearest to a tile that has to go or to thaw. */
function mostUseful(state: State, pairs: number[][]): number[] {
  const { board } = state;
  const urgent = state.fuses.filter(([, moves]) => moves <= 8).map(([tile]) => tile);
  const goal =
    state.options.goal === 'rescue' ? state.ice : board.cells.filter((tile) => isStarred(state, tile));
  const targets = (urgent.length > 0 ? urgent : goal).map((tile) => board.cells.indexOf(tile));
  const away = (tile: number) => {
    const cell = board.cells.indexOf(tile);
    const steps = (to: number) =>
      Math.abs(rowOf(board, to) - rowOf(board, cell)) + Math.abs(columnOf(board, to) - columnOf(board, cell));
    return Math.min(...targets.map(steps));
  };
  return targets.length > 0
    ? pairs.toSorted((a, b) => Math.min(...a.map(away)) - Math.min(...b.map(away)))[0]
    : undefined;
}

/**
 * The casual player that the adventure is timed for: a second for the two clicks, after a search that takes on
 * average one glance for each tile left, divided by the pairs there are to find. It sees no face that a person would
 * not, and never takes a hint. It has a memory, so each game needs a new one.
 */
export function casualPlayer(): Bot<State> {
  let remembered: number[] = [];
  return (state, random) => {
    if (state.phase === 'between-rounds') return { wait: 0, inputs: [{ type: 'next-round' }] };
    const chance = (share: number) => random.below(100) < 100 * share;
    const unknown = state.hidden.filter((tile) => !remembered.includes(tile));
    const pairs = listMoves(pairableOf(state))
      .map((cells) => cells.map((cell) => state.board.cells[cell]))
      .filter((pair) => !pair.some((tile) => unknown.includes(tile)));
    if (unknown.length > 0 && (pairs.length === 0 || chance(MEMORY.curiosity))) {
      const tile = random.pick(unknown);
      remembered = [tile, ...remembered.filter((one) => state.hidden.includes(one))].slice(0, MEMORY.tiles);
      return { wait: MEMORY.peekMs, inputs: choose(tile, tile) };
    }
    const luck = -Math.log((1 + random.below(1000)) / 1000);
    const wait = Math.round(CLICKS_MS + (luck * GLANCE_MS * tilesLeft(state)) / pairs.length);
    const purposeful = (state.options.goal || state.fuses.length > 0) && chance(PURPOSE);
    return { wait, inputs: choose(...((purposeful && mostUseful(state, pairs)) || random.pick(pairs))) };
  };
}
