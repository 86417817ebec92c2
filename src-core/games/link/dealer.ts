import { isLive } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { deal, reshuffle } from './deal.ts';
import { shapeOf } from './layouts.ts';
import { isDealt } from './rules.ts';
import type { Action, State } from './state.ts';

const randomFor = (state: State) => Random.fromSeed(seedFrom(`${state.seed}/${state.deals}`));

function dealAction(state: State): Action {
  const { options } = state;
  if (options.board) return { type: 'deal', kinds: options.board.cells, solution: [] };
  const random = randomFor(state);
  const { board, solution } = deal(
    shapeOf(options.layout, options, random),
    options.kinds,
    options.shift,
    random,
  );
  return { type: 'deal', kinds: board.cells, solution };
}

export function shuffleAction(state: State): Action {
  const { board, solution } = reshuffle(state, state.options.shift, randomFor(state));
  return { type: 'shuffle', tiles: board.cells, solution };
}

export function dealer(state: State): Action | undefined {
  if (!isLive(state.phase)) return undefined;
  if (!isDealt(state)) return dealAction(state);
  return state.stuck && state.options.mode !== 'relaxed' ? shuffleAction(state) : undefined;
}
