import { versus } from '../../../src-core/games/link/versus/game.ts';
import { freeRival } from '../../../src-core/games/link/versus/roster.ts';
import { begin } from '../../support/bots.ts';

/** A strength from 0 for each computer rival, and a name for each person. */
export function optionsFor(seats: (number | string)[], more = {}) {
  const players = [];
  for (const [index, seat] of seats.entries()) {
    const taken = players.map(({ rival }) => rival);
    players.push({
      ...(typeof seat === 'string' ? { name: seat } : { rival: freeRival(seat, taken) }),
      team: index % 2,
    });
  }
  return { mode: 'computer', me: 0, teams: false, items: true, players, ...more };
}

/** A whole match between computer rivals. */
export function simulate(strengths: number[], seed: number, more = {}) {
  const match = begin(versus, optionsFor(strengths, more), seed);
  match.advance(3_600_000);
  return match;
}
