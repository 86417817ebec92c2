import { sideOf } from './options.ts';
import type { State, Tally } from './state.ts';
import { isRacing, MS } from './timing.ts';

const compare = (a: Tally, b: Tally) =>
  Number(a.out) - Number(b.out) || a.tiles - b.tiles || a.since - b.since;

/** The seats, from the leader to the last. */
export const standings = ({ seats }: State) =>
  [...seats.keys()].toSorted((a, b) => compare(seats[a].tally, seats[b].tally));

/** From 1. Seats that nothing tells apart share a place. */
export const placingOf = ({ seats }: State, seat: number) =>
  1 + seats.filter(({ tally }) => compare(tally, seats[seat].tally) < 0).length;

/** The side in first place, unless several share it. */
export function winningSide(state: State): number | undefined {
  const first = standings(state).filter((seat) => placingOf(state, seat) === 1);
  const sides = new Set(first.map((seat) => sideOf(state.options, seat)));
  return sides.size === 1 ? sideOf(state.options, first[0]) : undefined;
}

export function isDecided({ seats, options }: State): boolean {
  const sidesLeft = new Set(seats.flatMap(({ tally }, seat) => (tally.out ? [] : sideOf(options, seat))));
  return sidesLeft.size < 2 || seats.some(({ tally }) => tally.tiles === 0);
}

export const canAimAt = ({ options, seats }: State, from: number, target: number) =>
  sideOf(options, target) !== sideOf(options, from) && isRacing(seats[target]);

export const leadingOpponent = (state: State, from: number) =>
  standings(state).find((target) => canAimAt(state, from, target));

/** Milliseconds a pair, up to its last one. Undefined for a seat that made none. */
export const paceOf = ({ pairs, since }: Tally) => (pairs > 0 ? (since - MS.countIn) / pairs : undefined);
