import { beaterOf, type Hand, HANDS, turned } from '../../../src-core/games/rps/hands.ts';
import type { Player } from './players.ts';

/** Each candidate's running total of wins less losses, after every round. */
class Ledger {
  private readonly totals: Int32Array[] = [];
  private pending: Hand[] = [];

  settle(theirs: Hand): void {
    const before = this.totals.at(-1);
    const gain = (hand: Hand) => [0, 1, -1][turned(theirs, -hand)];
    this.totals.push(Int32Array.from(this.pending, (hand, index) => (before?.[index] ?? 0) + gain(hand)));
  }

  /** For each window, the candidate that has done best over that many rounds. */
  pick(candidates: Hand[], windows: readonly number[]): Hand[] {
    this.pending = candidates;
    const now = this.totals.at(-1);
    return windows.map((window) => {
      const then = this.totals.at(-1 - window);
      let [best, most] = [0, -Infinity];
      for (let index = 0; index < (now?.length ?? 0); index++) {
        const gain = now[index] - (then?.[index] ?? 0);
        if (gain > most) [best, most] = [index, gain];
      }
      return candidates[best];
    });
  }
}

/** The round that followed the longest earlier stretch like the present one, of at most each length. */
function sequels(same: (a: number, b: number) => boolean, end: number, limits: readonly number[]): number[] {
  const found = limits.map(() => ({ length: 0, next: end - 1 }));
  for (let next = end - 1; next > 0; next--) {
    let length = 0;
    while (length < Math.min(next, 50) && same(next - 1 - length, end - 1 - length)) length++;
    if (length === 0) continue;
    for (let index = 0; index < limits.length; index++) {
      const counted = Math.min(length, limits[index]);
      if (counted > found[index].length) found[index] = { length: counted, next };
    }
  }
  return found.map(({ next }) => next);
}

function commonest(hands: readonly Hand[], rounds: number): Hand {
  const counts = [0, 0, 0];
  for (const hand of hands.slice(-rounds)) counts[hand]++;
  return counts.indexOf(Math.max(...counts)) as Hand;
}

const AGES = [1000, 100, 10, 5, 2, 1];

/**
 * A sparring partner on the plan of the RoShamBo contests' winners: history matching, frequencies and chance, six
 * ways to second-guess each, the best of those over each of `windows`, and the best window. It is not their code.
 */
export function contestant(windows: readonly number[] = AGES): Player {
  const [strategies, selectors] = [new Ledger(), new Ledger()];
  return (own, rival, random) => {
    const end = own.length;
    if (end > 1) for (const ledger of [strategies, selectors]) ledger.settle(rival[end - 1]);
    if (end === 0) return random.pick(HANDS);
    const sameOwn = (a: number, b: number) => own[a] === own[b];
    const sameRival = (a: number, b: number) => rival[a] === rival[b];
    const rounds = [sameOwn, sameRival, (a, b) => sameOwn(a, b) && sameRival(a, b)].flatMap((same) =>
      sequels(same, end, AGES),
    );
    const guesses = [rival, own].flatMap((hands) => [
      ...rounds.map((round) => hands[round]),
      ...AGES.map((age) => commonest(hands, age)),
    ]);
    const candidates = guesses.flatMap((guess) => HANDS.map((steps) => turned(beaterOf(guess), steps)));
    return selectors.pick(strategies.pick([random.pick(HANDS), ...candidates], windows), [Infinity])[0];
  };
}

export const CONTESTANTS = {
  'six windows, like Iocaine Powder': () => contestant(),
  'fifty windows, like Greenberg': () => contestant(Array.from({ length: 50 }, (_, index) => index + 1)),
};
