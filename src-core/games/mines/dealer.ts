import { Random } from '../../random.ts';
import { BUDGETS, dealNoGuess, dealPlain, type Order } from './deal.ts';
import type { Action, State } from './state.ts';

const orderOf = ({ options, waiting }: State): Order => ({ ...options, first: waiting[0] });

export const plainDeal = (state: State): Action => ({
  type: 'deal',
  mines: dealPlain(orderOf(state), Random.fromSeed(state.seed)),
  noGuess: false,
});

export function noGuessDeal(state: State, budget = BUDGETS.full): Action | undefined {
  const mines = dealNoGuess(orderOf(state), Random.fromSeed(state.seed), budget);
  return mines && { type: 'deal', mines, noGuess: true };
}

/** Answers the first click at once, if it can. A harder field is left waiting, for a thread that may take its time. */
export function dealer(state: State): Action | undefined {
  if (state.waiting.length === 0) return undefined;
  return state.options.noGuess ? noGuessDeal(state, BUDGETS.quick) : plainDeal(state);
}
