import { countdownOf } from '../../play/countdown.ts';
import type { ModeId, Options } from './options.ts';
import { SHIFT_IDS } from './shifts.ts';
import type { State } from './state.ts';

// What sets the modes apart.

interface Terms {
  readonly hints: number | null;
  /** Rounds follow one another, each so many seconds shorter, until time runs out or the `last` is won. */
  readonly rounds?: { readonly shorterBy: number; readonly refundMs: number; readonly last?: number };
  readonly combos?: 'score' | 'earn';
}

const CLASSIC: Terms = { hints: 3, rounds: { shorterBy: 10, refundMs: 2000 } };
export const CHALLENGE_ROUNDS = SHIFT_IDS.length;

const TERMS: Record<ModeId, Terms> = {
  classic: CLASSIC,
  custom: CLASSIC,
  relaxed: { hints: null },
  adventure: { hints: 2, combos: 'earn' },
  daily: { hints: 3, combos: 'earn' },
  challenge: { hints: 3, combos: 'score', rounds: { shorterBy: 5, refundMs: 0, last: CHALLENGE_ROUNDS } },
};
const SHORTEST_ROUND = 50;

export const COMBO = { withinMs: 2000, points: 5, maxPoints: 50, earns: { hints: 4, shuffles: 7 } };
/** The share of the time that must be left for a second and a third star. */
export const STAR_SHARES = [0.2, 0.4];

export const termsOf = ({ mode }: Options) => TERMS[mode];
export const roundsOf = (options: Options) => (options.seconds > 0 ? termsOf(options).rounds : undefined);
export const hasRounds = (options: Options) => roundsOf(options) !== undefined;
export const hasCombos = (options: Options) => termsOf(options).combos !== undefined;

/** The full time bar of a round, in milliseconds. */
export function timeLimit({ options, round }: Pick<State, 'options' | 'round'>): number {
  const { seconds } = options;
  return (
    1000 *
    Math.max(seconds - (roundsOf(options)?.shorterBy ?? 0) * (round - 1), Math.min(seconds, SHORTEST_ROUND))
  );
}

export const countdown = (state: State) => countdownOf(state.msLeft, timeLimit(state));

/** The combo that the next pair would add to: 0 once it has lapsed. */
export const liveCombo = ({ combo, msSincePair }: State) => (msSincePair <= COMBO.withinMs ? combo : 0);
