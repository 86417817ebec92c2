import { ITEM_IDS } from '../../../src-core/games/link/versus/items.ts';
import { itemMove } from '../../../src-core/games/link/versus/moves.ts';
import type { State } from '../../../src-core/games/link/versus/state.ts';
import { pairsOf } from '../../../src-core/games/link/versus/tricks.ts';
import type { Bot } from '../../support/bots.ts';

/** The moves of a person who takes any pair, and now and then uses an item. */
export function movesFor(state: State, random, at = state.now) {
  const seat = state.options.me;
  const { play, items } = state.seats[seat];
  const held = ITEM_IDS.filter((item) => items[item] > 0);
  if (held.length > 0 && play.phase !== 'won' && random.below(4) === 0)
    return [itemMove({ ...state, now: at }, seat, random.pick(held))].filter(Boolean);
  const pairs = pairsOf(play);
  return pairs.length === 0 ? [] : random.pick(pairs).map((tile) => ({ type: 'choose', seat, at, tile }));
}

export const versusBot: Bot<State> = (state, random) => {
  const wait = Math.max(3000 - state.now, 200 + random.below(1500));
  return { wait, inputs: movesFor(state, random, state.now + wait) };
};
