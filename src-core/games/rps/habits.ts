import type { Random } from '../../random.ts';
import { keysOf } from '../../schema.ts';
import { beaterOf, type Hand, HANDS, type Throws, verdictOf, victimOf } from './hands.ts';

/** What each habit throws after a round. */
const RULES = {
  rock: () => 0,
  scissors: () => 1,
  paper: () => 2,
  chant: (_, own) => victimOf(own),
  copy: (you) => you,
  revenge: (you) => beaterOf(you),
  'win-stay': (you, own) => (verdictOf(you, own) === 'lost' ? own : victimOf(own)),
} satisfies Record<string, (you: Hand, own: Hand) => Hand>;

export const HABITS = keysOf(RULES);
export type Habit = (typeof HABITS)[number];

/** One throw in this many is left to chance, so that a habit takes some finding. */
export const LAPSE_IN = 4;

export function followHabit(habit: Habit, last: Throws | undefined, random: Random): Hand {
  if (!last || random.below(LAPSE_IN) === 0) return random.pick(HANDS);
  return RULES[habit](last.you, last.rival);
}
