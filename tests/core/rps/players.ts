import { beaterOf, type Hand, HANDS, turned, verdictOf } from '../../../src-core/games/rps/hands.ts';
import { DEFAULTS } from '../../../src-core/games/rps/options.ts';
import { withChoice } from '../../../src-core/games/rps/rivals.ts';
import { act, start } from '../../../src-core/games/rps/rules.ts';
import type { State } from '../../../src-core/games/rps/state.ts';
import { Random } from '../../../src-core/random.ts';

/** Throws a hand, knowing its own throws so far and the rival's. */
export type Player = (own: readonly Hand[], rival: readonly Hand[], random: Random) => Hand;

export const byChance: Player = (_, __, random) => random.pick(HANDS);
export const cycling =
  (hands: readonly Hand[]): Player =>
  (own) =>
    hands[own.length % hands.length];
export const answering =
  (steps: number): Player =>
  (_, rival) =>
    turned(rival.at(-1) ?? 0, steps);
/** Keeps a hand that has won, and otherwise moves on by `steps`. */
export const winStay =
  (steps: number): Player =>
  (own, rival) =>
    own.length === 0 ? 0 : turned(own.at(-1), verdictOf(own.at(-1), rival.at(-1)) === 'won' ? 0 : steps);
export const againstTheCommonest: Player = (_, rival) => {
  const counts = HANDS.map((hand) => rival.filter((one) => one === hand).length);
  return beaterOf(counts.indexOf(Math.max(...counts)));
};
export const noisy =
  (player: Player, percent: number): Player =>
  (own, rival, random) =>
    (random.below(100) < percent ? byChance : player)(own, rival, random);

export const FIXED_RULES = {
  constant: cycling([2]),
  'a cycle of ten': cycling([0, 0, 1, 2, 2, 2, 0, 1, 1, 0]),
  copying: answering(0),
  'beating the last throw': answering(-1),
  'win-stay, forwards': winStay(1),
  'win-stay, backwards': winStay(-1),
};

export const roundsOf = ({ recent }: State) => recent.filter((round) => round !== 'missed');

export const playRound = (state: State, hand: Hand) => act(withChoice(state), { type: 'throw', hand }).state;

/** The state after some rounds of an endless game. */
export function duel(player: Player, { rival = DEFAULTS.rival, rounds = 1000, seed = 1 } = {}): State {
  let state = start({ ...DEFAULTS, match: 'endless', rival }, seed);
  const [own, theirs, random] = [[], [], Random.fromSeed(seed)];
  while (own.length < rounds) {
    own.push(player(own, theirs, random));
    state = playRound(state, own.at(-1));
    theirs.push(roundsOf(state).at(-1).rival);
  }
  return state;
}

export const rivalsNet = ({ tally }: State) => tally.lost - tally.won;
