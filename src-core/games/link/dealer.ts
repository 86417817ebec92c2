import { isLive } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { deal, reshuffle } from './deal.ts';
import { shapeOf } from './layouts.ts';
import { type Action, isDealt, type State } from './state.ts';

/** The turns of the pairs that the guide points out. */
export const GUIDED_TURNS = [0, 1, 2];

const randomFor = (state: State) => Random.fromSeed(seedFrom(`${state.seed}/${state.deals}`));

function dealAction(state: State): Action {
  const { options } = state;
  if (options.board) return { type: 'deal', kinds: options.board.cells, solution: [] };
  const random = randomFor(state);
  const { board, ...rest } = deal(
    shapeOf(options.layout, options, random),
    options.kinds,
    options.shift,
    random,
    {
      obstacles: options.obstacles,
      deepIce: options.goal === 'rescue',
      opening: options.guided && state.round === 1 ? GUIDED_TURNS : undefined,
    },
  );
  return { type: 'deal', kinds: board.cells, ...rest };
}

export function shuffleAction(state: State): (Action & { type: 'shuffle' }) | undefined {
  const dealt = reshuffle(state, state.options.shift, randomFor(state));
  if (!dealt) return undefined;
  const { board, solution, ice } = dealt;
  return { type: 'shuffle', tiles: board.cells, solution, ...(state.ice.length > 0 && { ice }) };
}

export function dealer(state: State): Action | undefined {
  if (!isLive(state.phase)) return undefined;
  if (!isDealt(state)) return dealAction(state);
  return state.stuck && state.options.mode !== 'relaxed' ? shuffleAction(state) : undefined;
}
