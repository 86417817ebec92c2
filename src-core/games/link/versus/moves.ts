import { Random, seedFrom } from '../../../random.ts';
import { shuffleAction } from '../dealer.ts';
import { isThrown, type Item } from './items.ts';
import { canAimAt, leadingOpponent } from './placings.ts';
import type { Flight, Move, State } from './state.ts';
import { effectOn, landingTime } from './timing.ts';
import { obstaclesFor, safePair } from './tricks.ts';

// The moves that have something to be worked out. It all follows from the host's deal, so a guest need not wait for the
// host to say it, and the host can tell when a guest has picked its own.

export const randomFor = ({ seed }: State, purpose: string) =>
  Random.fromSeed(seedFrom(`${seed}/${purpose}`));

/** The use of an item, now. A thrown one goes to `aim` while that can be hit, and otherwise to the leading opponent. */
export function itemMove(state: State, index: number, item: Item, aim?: number): Move | undefined {
  const seat = state.seats[index];
  const by = { seat: index, at: state.now };
  if (isThrown(item)) {
    const target = aim !== undefined && canAimAt(state, index, aim) ? aim : leadingOpponent(state, index);
    return target === undefined ? undefined : { type: 'throw', ...by, item, target };
  }
  if (item === 'alarm') {
    const stops = effectOn(seat, state.now) ? undefined : seat.incoming.at(0)?.id;
    return { type: item, ...by, ...(stops !== undefined && { stops }) };
  }
  if (item !== 'reshuffle')
    return seat.play.stuck ? undefined : { type: item, ...by, pair: safePair(seat.play) };
  const shuffle = shuffleAction(seat.play);
  return shuffle && { type: item, ...by, tiles: shuffle.tiles, solution: shuffle.solution };
}

export const landingMove = (state: State, seat: number, { id, item }: Flight): Move => ({
  type: 'land',
  seat,
  at: state.now,
  id,
  added: item === 'obstacles' ? obstaclesFor(state.seats[seat].play, randomFor(state, `flight ${id}`)) : [],
});

/** What a seat has to do now, whether its player likes it or not. */
export function forcedMove(state: State, index: number): Move | undefined {
  const seat = state.seats[index];
  if (state.now < seat.movedAt) return undefined;
  if (seat.play.stuck) return itemMove(state, index, 'reshuffle');
  return landingTime(seat) <= state.now ? landingMove(state, index, seat.incoming[0]) : undefined;
}
