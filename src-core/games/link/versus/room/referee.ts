import { itemMove, landingMove } from '../moves.ts';
import type { Move, State } from '../state.ts';
import { landingTime, MS } from '../timing.ts';

/** How far a guest's clock may run ahead of the host's; how old a move may be; how long an item may be left to hover. */
const LEEWAY_MS = { ahead: 1000, behind: MS.idle + 15_000, landing: 6000 };

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** What the rules cannot know of a guest's move: that it is in time, and that it is the one that the deal issues. */
export function isHonest(state: State, move: Move): boolean {
  const seat = state.seats[move.seat];
  if (move.at > state.now + LEEWAY_MS.ahead || move.at < state.now - LEEWAY_MS.behind) return false;
  if (move.type === 'land') {
    const flight = seat.incoming.find(({ id }) => id === move.id);
    return flight !== undefined && same(move, { ...landingMove(state, move.seat, flight), at: move.at });
  }
  if (move.at > landingTime(seat) + LEEWAY_MS.landing) return false;
  const issued = move.type === 'reshuffle' || move.type === 'compass' || move.type === 'bomb';
  return !issued || same(move, { ...itemMove(state, move.seat, move.type), at: move.at });
}
