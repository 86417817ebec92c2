import { phrase } from '../../text.ts';

/** Rock, scissors and paper, in the order of the Chinese chant. Each beats the next. */
export const HANDS = [0, 1, 2] as const;
export type Hand = (typeof HANDS)[number];

export const HAND_IDS = ['rock', 'scissors', 'paper'] as const;
export const HAND_NAMES = [phrase('石头', 'Rock'), phrase('剪子', 'Scissors'), phrase('布', 'Paper')];

/** The hand `steps` further round the circle. */
export const turned = (hand: number, steps: number) => ((hand + steps + 6) % 3) as Hand;
export const beaterOf = (hand: number) => turned(hand, -1);
export const victimOf = (hand: number) => turned(hand, 1);

export const VERDICTS = ['drawn', 'won', 'lost'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Throws {
  readonly you: Hand;
  readonly rival: Hand;
}

/** For the player. */
export const verdictOf = (you: Hand, rival: Hand): Verdict => VERDICTS[turned(rival, -you)];

/** Rounds, oldest first, as a digit each: three times the player's hand, and the rival's. */
export type History = string;

export const withRound = (history: History, you: Hand, rival: Hand): History =>
  `${history}${3 * you + rival}`;

export const yourHand = (round: number) => Math.floor(round / 3) as Hand;
export const rivalsHand = (round: number) => (round % 3) as Hand;

const WORDS = [/^(r|rock|石头|石頭)$/, /^(s|scissors|剪子|剪刀)$/, /^(p|paper|布)$/];

/** A hand by its initial, or by its name in either language. */
export function parseHand(text: string): Hand | undefined {
  const word = text.normalize('NFKC').trim().toLowerCase();
  return HANDS.find((hand) => WORDS[hand].test(word));
}
