import { countdownOf } from '../../../play/countdown.ts';
import type { Options } from './options.ts';
import type { Seat, State } from './state.ts';

export const MS = {
  countIn: 3000,
  /** Without a pair for this long, a seat is out. A guest who drops has as long to come back. */
  idle: 30_000,
  flight: 1000,
  /** Nothing lands on a seat for this long after an effect has ended. */
  shield: 3000,
};

/** How long the host waits for moves that may be on their way, before it puts a seat out or ends the match. */
export const graceOf = ({ mode }: Options) => (mode === 'lan' ? 600 : 0);

export const isRacing = ({ tally }: Seat) => !tally.out && tally.tiles > 0;

/** The item that is on a seat at some time. */
export const effectOn = ({ effect }: Seat, at: number) =>
  effect && at < effect.until ? effect.item : undefined;

export const shieldEnd = ({ effect }: Seat) => (effect ? effect.until + MS.shield : 0);

/** When the first item on its way to a seat is to land. */
export const landingTime = (seat: Seat) =>
  seat.incoming.length > 0 ? Math.max(seat.incoming[0].arrivesAt, shieldEnd(seat)) : Infinity;

/** The time bar stands still through the count-in and a freeze. */
export function idleCountdown(state: State, index = state.options.me) {
  const seat = state.seats.at(index);
  if (!seat) return countdownOf(MS.idle, MS.idle);
  const from = Math.max(state.now, MS.countIn, seat.effect?.item === 'freeze' ? seat.effect.until : 0);
  return countdownOf(seat.tally.out ? 0 : Math.min(MS.idle, seat.deadline - from), MS.idle);
}
