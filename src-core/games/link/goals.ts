import { phrase } from '../../text.ts';
import type { State } from './state.ts';

/** In a level that gathers, the tiles of kinds 1 to this wear a star. */
export const STARRED_KINDS = 4;

export const GOAL_NAMES = {
  clear: phrase('消掉所有的牌', 'Clear the board'),
  rescue: phrase('救出冰里的小动物', 'Free the animals in the ice'),
  gather: phrase('收齐带星星的牌', 'Gather the starred tiles'),
};

export const tilesLeft = (state: State) =>
  state.board.cells.reduce((sum, tile) => (tile > 0 ? sum + 1 : sum), 0);

export const isStarred = ({ options, kinds }: State, tile: number) =>
  options.goal === 'gather' && tile > 0 && kinds[tile] <= STARRED_KINDS;

/** How many tiles stand between the player and the goal. A cleared board meets every goal. */
export function leftToGoal(state: State): number {
  if (state.options.goal === 'rescue') return state.ice.length;
  if (state.options.goal === 'gather')
    return state.board.cells.filter((tile) => isStarred(state, tile)).length;
  return tilesLeft(state);
}
