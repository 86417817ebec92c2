import { isLive } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { followHabit } from './habits.ts';
import { HANDS } from './hands.ts';
import { readMind } from './mind.ts';
import { act, roundsPlayed } from './rules.ts';
import type { Action, State } from './state.ts';

/** The rival's throw for the coming round. It enters the log before the player's, which it is never given. */
export function dealer(state: State): Action | undefined {
  if (state.chosen || !isLive(state.phase)) return undefined;
  const random = Random.fromSeed(seedFrom(`${roundsPlayed(state)} ${state.seed}`));
  switch (state.options.rival) {
    case 'random':
      return { type: 'choose', rival: random.pick(HANDS) };
    case 'habit':
      return {
        type: 'choose',
        rival: followHabit(
          state.habit,
          state.recent.findLast((round) => round !== 'missed'),
          random,
        ),
      };
    case 'mind': {
      const { hand, note } = readMind(state.mind, random);
      return { type: 'choose', rival: hand, note };
    }
  }
}

/** The state once the rival has chosen, for play that keeps no log. */
export function withChoice(state: State): State {
  const choice = dealer(state);
  return (choice && act(state, choice)?.state) ?? state;
}
