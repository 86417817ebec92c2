import { type Hand, type History, rivalsHand, turned, victimOf, yourHand } from './hands.ts';

/** What a predictor goes by, as the mind reader tells it. */
export const CLUES = ['favourite', 'sequence', 'cycle', 'answer', 'outcome', 'exchange', 'mirror'] as const;
export type Clue = (typeof CLUES)[number];

export interface Predictor {
  readonly clue: Clue;
  /** Of a cycle. */
  readonly period?: number;
}

export const LONGEST_CYCLE = 10;
const PERIODS = Array.from({ length: LONGEST_CYCLE - 1 }, (_, index) => index + 2);
const LAPS = 12;

/** The lengths of the stretch before a throw that is looked for in the past. */
const DEPTHS = [1, 2, 3, 5, 20];
/** How many of `DEPTHS` also count all the places where the stretch occurs. */
const COUNTED_DEPTHS = 3;
/** How fast a round fades from a count. */
const FADES = [0.8, 0.95, 1];

const ROUNDS = Array.from({ length: 9 }, (_, round) => round);
const tableOf = (part: (round: number) => number) => Uint8Array.from(ROUNDS, part);
const YOURS = tableOf(yourHand);
const RIVALS = tableOf(rivalsHand);
const OUTCOMES = tableOf((round) => turned(rivalsHand(round), -yourHand(round)));

/** The ways to compare two rounds. */
const VIEWS: readonly (readonly [Clue, Uint8Array])[] = [
  ['sequence', YOURS],
  ['answer', RIVALS],
  ['exchange', tableOf((round) => round)],
];

/** Each of these guesses the player's next throw, and has a twin that guesses the rival's own, as a player might. */
const twins = (clue: Clue, length: number): Predictor[] =>
  Array.from({ length }, (): Predictor[] => [{ clue }, { clue: 'mirror' }]).flat();

/** In the order of `guessesFrom`, the plainest first: of equals, the first is the one that is told. */
export const PREDICTORS: readonly Predictor[] = [
  ...twins('favourite', FADES.length),
  ...PERIODS.map((period): Predictor => ({ clue: 'cycle', period })),
  { clue: 'answer' },
  { clue: 'sequence' },
  { clue: 'outcome' },
  ...VIEWS.flatMap(([clue]) => twins(clue, DEPTHS.length + COUNTED_DEPTHS)),
];

/** The hand to prepare for, given how often each has come: beating it gains the most, less what that risks. */
export function likeliest(counts: ArrayLike<number>, at = 0): Hand {
  let [best, most] = [0, -Infinity];
  for (let hand = 0; hand < 3; hand++) {
    const gain = counts[at + hand] - counts[at + victimOf(hand)];
    if (gain > most) [best, most] = [hand, gain];
  }
  return best as Hand;
}

/** Counts of the player's three hands, and then of the rival's. */
function count(counts: Float64Array, at: number, round: number, weight: number): void {
  counts[at + YOURS[round]] += weight;
  counts[at + 3 + RIVALS[round]] += weight;
}

function favourites(rounds: Uint8Array, fade: number): Hand[] {
  const counts = new Float64Array(6);
  for (let index = rounds.length - 1, weight = 1; index >= 0 && weight > 0.01; index--, weight *= fade)
    count(counts, 0, rounds[index], weight);
  return [likeliest(counts), likeliest(counts, 3)];
}

/** How the player tends to step on from one of the last two hands, after rounds that were `alike` the last. */
function stepFrom(rounds: Uint8Array, base: Uint8Array, alike?: Uint8Array): Hand {
  const last = rounds[rounds.length - 1];
  const counts = [0, 0, 0];
  for (let index = rounds.length - 1, weight = 1; index > 0 && weight > 0.01; index--, weight *= 0.97) {
    const before = rounds[index - 1];
    if (alike?.[before] === alike?.[last]) counts[turned(YOURS[rounds[index]], -base[before])] += weight;
  }
  return turned(base[last], likeliest(counts));
}

/** A vote of the last laps, so that one slip does not break a cycle. */
function inCycle(rounds: Uint8Array, period: number): Hand {
  const counts = [0, 0, 0];
  for (let lap = 1; lap <= LAPS && lap * period <= rounds.length; lap++)
    counts[YOURS[rounds[rounds.length - lap * period]]] += 2 * LAPS - lap;
  return likeliest(counts);
}

/** The player's next throw, if the last three times `LONGEST_CYCLE` have gone round one cycle without a slip. */
export function nextInSteadyCycle(history: History): Hand | undefined {
  if (history.length < 3 * LONGEST_CYCLE) return undefined;
  const hands = Array.from(history.slice(-3 * LONGEST_CYCLE), (round) => yourHand(Number(round)));
  const period = PERIODS.find((length) => hands.slice(length).every((hand, index) => hand === hands[index]));
  return period === undefined ? undefined : hands.at(-period);
}

/** What followed the latest stretch that was most like the present, at each depth; then what has usually followed. */
function precedents(rounds: Uint8Array, view: Uint8Array): Hand[] {
  const end = rounds.length;
  const deepest = DEPTHS[DEPTHS.length - 1];
  const followed = new Uint8Array(deepest + 1).fill(rounds[end - 1]);
  const counts = new Float64Array(6 * COUNTED_DEPTHS);
  let longest = 0;
  for (let next = end - 1, weight = 1; next > 0; next--, weight *= 0.998) {
    const limit = Math.min(next, longest === deepest ? COUNTED_DEPTHS : deepest);
    let length = 0;
    while (length < limit && view[rounds[next - 1 - length]] === view[rounds[end - 1 - length]]) {
      if (length < COUNTED_DEPTHS) count(counts, 6 * length, rounds[next], weight);
      length++;
    }
    if (length <= longest) continue;
    followed.fill(rounds[next], longest + 1);
    longest = length;
  }
  const guesses: Hand[] = [];
  for (const depth of DEPTHS) guesses.push(yourHand(followed[depth]), rivalsHand(followed[depth]));
  for (let at = 0; at < counts.length; at += 3) guesses.push(likeliest(counts, at));
  return guesses;
}

/** A guess from each of `PREDICTORS`. There must be a round to go by. */
export function guessesFrom(history: History): Hand[] {
  const rounds = new Uint8Array(history.length);
  for (let index = 0; index < rounds.length; index++) rounds[index] = history.charCodeAt(index) - 48;
  const guesses: Hand[] = [];
  for (const fade of FADES) guesses.push(...favourites(rounds, fade));
  for (const period of PERIODS) guesses.push(inCycle(rounds, period));
  guesses.push(stepFrom(rounds, RIVALS), stepFrom(rounds, YOURS), stepFrom(rounds, YOURS, OUTCOMES));
  for (const [, view] of VIEWS) guesses.push(...precedents(rounds, view));
  return guesses;
}
