import * as v from 'valibot';
import { clamp } from '../../../grid.ts';
import type { Progress } from '../../../play/game.ts';
import { seedSchema } from '../../../random.ts';
import { whole } from '../../../schema.ts';
import { phrase } from '../../../text.ts';
import { type Options, type Player, sideOf } from './options.ts';
import { placingOf } from './placings.ts';
import { freeRival, STRENGTHS, strengthOf } from './roster.ts';
import type { State } from './state.ts';

const schema = v.object({
  rating: whole(),
  best: whole(),
  matches: whole(),
  /** The latest match, by its seed, so that it counts once; and the rating before it. */
  last: v.optional(v.object({ seed: seedSchema, before: whole() })),
});
export type Rating = v.InferOutput<typeof schema>;

export const TITLES = [
  { from: 0, name: phrase('初来乍到', 'Newcomer') },
  { from: 850, name: phrase('小试牛刀', 'Apprentice') },
  { from: 1000, name: phrase('渐入佳境', 'Contender') },
  { from: 1200, name: phrase('眼疾手快', 'Expert') },
  { from: 1400, name: phrase('炉火纯青', 'Master') },
  { from: 1600, name: phrase('出神入化', 'Grandmaster') },
  { from: 1850, name: phrase('独孤求败', 'Legend') },
];
export const titleOf = (rating: number) => TITLES.findLast(({ from }) => from <= rating) ?? TITLES[0];

/** The most that one match moves the rating. It moves faster until it has found the player's level. */
const stakeAfter = (matches: number) => Math.max(48, 240 - 24 * matches);

/** Elo's system, with a match counted as a game against each opponent. `scoreAgainst` is 1, 0.5 or 0. */
function rated(before: Rating, state: State, scoreAgainst: (seat: number) => number): Rating {
  const { options, seed } = state;
  const isOut = state.seats[options.me].tally.out;
  if (options.mode !== 'computer' || before.last?.seed === seed) return before;
  const ratingAt = (seat: number) => {
    const { rival } = options.players[seat];
    return rival === undefined ? before.rating : STRENGTHS[strengthOf(rival)].rating;
  };
  const isOurs = (seat: number) => sideOf(options, seat) === sideOf(options, options.me);
  const seats = [...options.players.keys()];
  // The first of a team to clear wins for it, so its seats' chances add up.
  const weightOf = (some: readonly number[]) =>
    some.reduce((sum, seat) => sum + 10 ** (ratingAt(seat) / 400), 0);
  const [ours, others] = [weightOf(seats.filter(isOurs)), seats.filter((seat) => !isOurs(seat))];
  const surprises = others.map(
    (seat) => scoreAgainst(seat) - ours / (ours + weightOf(options.teams ? others : [seat])),
  );
  const earned = (stakeAfter(before.matches) * surprises.reduce((sum, one) => sum + one)) / surprises.length;
  const change = isOut ? Math.min(0, earned) : earned;
  const rating = Math.max(0, before.rating + (change < 0 ? Math.floor(change) : Math.round(change)));
  return {
    rating,
    best: Math.max(before.best, rating),
    matches: before.matches + 1,
    last: { seed, before: before.rating },
  };
}

export const RATING: Progress<State, Rating> = {
  key: 'versus',
  initial: { rating: 750, best: 750, matches: 0 },
  schema,
  after: (before, state) =>
    rated(before, state, (seat) =>
      state.options.teams
        ? Number(state.phase === 'won')
        : (1 + Math.sign(placingOf(state, seat) - placingOf(state, state.options.me))) / 2,
    ),
  givenUp: (before, state) => rated(before, state, () => 0),
};

export const strengthNear = (rating: number) =>
  clamp(
    Math.round((rating - STRENGTHS[0].rating) / (STRENGTHS[1].rating - STRENGTHS[0].rating)),
    0,
    STRENGTHS.length - 1,
  );

/** Where the rivals' ratings lie about the player's: more below than above, since only one of six can win. */
const SPREAD = [0, -150, 100, -300, -50];

/** The same match, with rivals near the player's strength in its seats. */
export function matchedTo({ rating, matches }: Rating, options: Options): Options {
  const players: Player[] = [options.players[0]];
  for (const [index, { team }] of options.players.slice(1).entries()) {
    const taken = players.map(({ rival }) => rival);
    players.push({ rival: freeRival(strengthNear(rating + SPREAD[index]), taken, matches), team });
  }
  return { ...options, players, matched: true };
}
