import * as v from 'valibot';
import type { Random } from '../../random.ts';
import { whole } from '../../schema.ts';
import { beaterOf, type Hand, HANDS, turned, verdictOf, victimOf, withRound } from './hands.ts';
import { CLUES, guessesFrom, likeliest, LONGEST_CYCLE, nextInSteadyCycle, PREDICTORS } from './predictors.ts';

// The mind reader. Predictors guess the next throw. Judges, each with a memory of its own length, follow the
// predictor that has done best, or a second guess at it: one or two hands further round the circle. The judges are
// then judged in the same way.

/** Only so many rounds are kept, so that a throw costs the same however long the game. */
export const REMEMBERED_ROUNDS = 1000;
/** Records are whole numbers, with this much for a round. */
const ROUND = 1000;

/**
 * `keep` is what a judge keeps of its records from one round to the next. One that `reads` the rival sits in the
 * player's seat: it finds what a strong player would expect the rival to throw.
 */
const JUDGES = [
  ...[0.7, 0.9, 0.99].map((keep) => ({ reads: 'you', keep })),
  ...[0.5, 0.85, 0.99, 0.999].map((keep) => ({ reads: 'rival', keep })),
];
/** What is kept from round to round of the judges' own records, and of the mind's form. */
const KEEP = { rulings: 0.98, form: 0.95 };
/** When its form is worse than this, it throws by chance, which cannot be read. */
const LOSING = -4 * ROUND;

export const mindSchema = v.object({
  history: v.pipe(v.string(), v.regex(/^[0-8]*$/), v.maxLength(REMEMBERED_ROUNDS)),
  /** For the coming round: the predictors' guesses, and then two from each judge. */
  guesses: v.array(v.picklist(HANDS)),
  /** For each judge and predictor, and then for each judge's guess: how often the throw was 0, 1 and 2 on from it. */
  records: v.array(whole(0, 2 ** 30)),
  /** Its lead of late. */
  form: whole(-(2 ** 30), 2 ** 30),
});
export type Mind = Readonly<v.InferOutput<typeof mindSchema>>;

export const BLANK_MIND: Mind = { history: '', guesses: [], records: [], form: 0 };

export const noteSchema = v.object({
  clue: v.picklist([...CLUES, 'second-guess', 'hunch', 'nothing', 'losing']),
  period: v.optional(whole(2, LONGEST_CYCLE)),
});
/** Why it threw as it did. */
export type Note = v.InferOutput<typeof noteSchema>;

const COUNT = PREDICTORS.length;
const RULINGS = 2 * JUDGES.length;

/** A predictor is named if it is this far ahead, and has this share of the best one's gain. `judges` weighs their records. */
const TELLING = { judges: [0, 0.8, 0.25], least: 1.8 * ROUND, share: 0.85 };

/** What following a guess, `steps` further on, would have gained by the record at `at`. */
const gainOf = (records: readonly number[], at: number, steps: number) =>
  records[at + steps] - records[at + victimOf(steps)];

/**
 * Weighs `guesses` by their records, which begin at `at`. `best` is the guess of the one that would have gained the
 * most, and `voted` that of a vote in which the best count for far more.
 */
function weigh(guesses: readonly Hand[], records: readonly number[], at: number) {
  const votes = [0, 0, 0];
  let [best, most] = [guesses[0], 0];
  guesses.forEach((guess, index) => {
    const steps = likeliest(records, at + 3 * index);
    const gain = gainOf(records, at + 3 * index, steps);
    votes[turned(guess, steps)] += gain * gain * gain * gain;
    if (gain > most) [best, most] = [turned(guess, steps), gain];
  });
  return { best, most, voted: votes.indexOf(Math.max(...votes)) as Hand };
}

export function learn(mind: Mind, you: Hand, rival: Hand): Mind {
  const records: number[] = [];
  const record = (from: number, count: number, thrown: Hand, keep: number) => {
    for (let index = from; index < from + count; index++) {
      const guess = mind.guesses.at(index);
      for (let steps = 0; steps < 3; steps++) {
        const kept = Math.floor((mind.records.at(records.length) ?? 0) * keep);
        records.push(guess !== undefined && turned(guess, steps) === thrown ? kept + ROUND : kept);
      }
    }
  };
  for (const { reads, keep } of JUDGES) record(0, COUNT, reads === 'you' ? you : rival, keep);
  record(COUNT, RULINGS, you, KEEP.rulings);

  const history = withRound(mind.history, you, rival).slice(-REMEMBERED_ROUNDS);
  const guesses = guessesFrom(history);
  const rulings = JUDGES.flatMap((_, judge) => {
    const { best, voted } = weigh(guesses, records, 3 * COUNT * judge);
    return [best, voted];
  });
  const gain = { won: -ROUND, drawn: 0, lost: ROUND }[verdictOf(you, rival)];
  return { history, guesses: [...guesses, ...rulings], records, form: (mind.form * KEEP.form + gain) | 0 };
}

/** The plainest of the predictors that have done well of late and point to the hand that is expected. */
function reasonFor({ guesses, records }: Mind, expected: Hand): Note {
  const gains = PREDICTORS.map((_, index) =>
    TELLING.judges.reduce(
      (sum, weight, judge) =>
        sum + weight * gainOf(records, 3 * (COUNT * judge + index), turned(expected, -guesses[index])),
      0,
    ),
  );
  const enough = Math.max(TELLING.least, TELLING.share * Math.max(...gains));
  const plain = PREDICTORS.find(
    ({ clue }, index) => gains[index] >= enough && guesses[index] === expected && clue !== 'mirror',
  );
  return plain ?? { clue: gains.some((gain) => gain >= enough) ? 'second-guess' : 'hunch' };
}

export function readMind(mind: Mind, random: Random): { hand: Hand; note: Note } {
  const { guesses, records, form } = mind;
  const byChance = (clue: Note['clue']) => ({ hand: random.pick(HANDS), note: { clue } });
  // The judges may follow a predictor that is right about nearly all of a cycle, and so miss a throw in it.
  const certain = nextInSteadyCycle(mind.history);
  if (certain !== undefined) return { hand: beaterOf(certain), note: reasonFor(mind, certain) };
  if (form < LOSING) return byChance('losing');
  const { best, most } = weigh(guesses.slice(COUNT), records, 3 * COUNT * JUDGES.length);
  return most > 0 ? { hand: beaterOf(best), note: reasonFor(mind, best) } : byChance('nothing');
}
