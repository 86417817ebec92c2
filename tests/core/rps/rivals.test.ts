import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HABITS } from '../../../src-core/games/rps/habits.ts';
import { beaterOf, type Hand, HANDS, victimOf } from '../../../src-core/games/rps/hands.ts';
import { REMEMBERED_ROUNDS } from '../../../src-core/games/rps/mind.ts';
import { DEFAULTS } from '../../../src-core/games/rps/options.ts';
import { guessesFrom, PREDICTORS } from '../../../src-core/games/rps/predictors.ts';
import { withChoice } from '../../../src-core/games/rps/rivals.ts';
import { start } from '../../../src-core/games/rps/rules.ts';
import {
  byChance,
  cycling,
  duel,
  FIXED_RULES,
  noisy,
  type Player,
  playRound,
  rivalsNet,
  roundsOf,
} from './players.ts';

/** The lead after 1,000 rounds of chance has a standard deviation of 26. */
const LUCK = 100;

test.each(Object.entries(FIXED_RULES))(
  'the mind reader nets over 900 against %s, and gains through noise',
  (_, player) => {
    expect(rivalsNet(duel(player))).toBeGreaterThan(900);
    expect(rivalsNet(duel(noisy(player, 50)))).toBeGreaterThan(3 * LUCK);
  },
);

test('it has learnt any cycle of up to ten within 30 rounds', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...HANDS), { minLength: 1, maxLength: 10 }),
      fc.nat(),
      (hands, seed) => {
        const [early, late] = [30, 100].map((rounds) => rivalsNet(duel(cycling(hands), { rounds, seed })));
        expect(late - early).toBe(70);
      },
    ),
    { numRuns: 25, examples: [[[1, 2, 2, 1, 1, 0, 0, 2, 0], 0]] },
  ));

test('it is level with chance, and its memory stops growing', () => {
  const state = duel(byChance, { rounds: 1200 });
  expect(Math.abs(rivalsNet(state))).toBeLessThan(LUCK);
  expect(state.mind.history).toHaveLength(REMEMBERED_ROUNDS);
});

test('it follows a player who changes plan', () => {
  const plans = Object.values(FIXED_RULES);
  const fickle: Player = (own, ...rest) => plans[Math.floor(own.length / 100)](own, ...rest);
  expect(rivalsNet(duel(fickle, { rounds: 100 * plans.length }))).toBeGreaterThan(65 * plans.length);
});

test('it falls back on chance against a player who has a copy of it, with other dice', () => {
  let state = start({ ...DEFAULTS, match: 'endless' }, 1);
  for (let round = 0; round < 1000; round++)
    state = playRound(state, beaterOf(withChoice({ ...state, seed: 2 }).chosen.rival));
  expect(roundsOf(state).map(({ note }) => note.clue)).toContain('losing');
  expect(rivalsNet(state)).toBeGreaterThan(-300);
});

test.each([
  [cycling([1]), { clue: 'favourite' }],
  [cycling([0, 0, 1, 2, 1]), { clue: 'cycle', period: 5 }],
  [noisy((own) => victimOf(own.at(-1) ?? 0), 25), { clue: 'sequence' }],
])('it says what it noticed: %#', (player, note) => {
  expect(roundsOf(duel(player, { rounds: 80 })).map((round) => round.note)).toContainEqual(note);
});

test('each predictor has one guess', () => {
  expect(guessesFrom('4')).toHaveLength(PREDICTORS.length);
});

test('the random rival cannot be beaten by a rule', () => {
  for (const player of Object.values(FIXED_RULES))
    expect(Math.abs(rivalsNet(duel(player, { rival: 'random' })))).toBeLessThan(LUCK);
});

/** What a player who has found each habit expects next. */
const EXPECTED: Record<string, (own: Hand, rival: Hand) => Hand> = {
  rock: () => 0,
  scissors: () => 1,
  paper: () => 2,
  chant: (_, rival) => victimOf(rival),
  copy: (own) => own,
  revenge: (own) => beaterOf(own),
  'win-stay': (own, rival) => (rival === beaterOf(own) ? rival : victimOf(rival)),
};

test.each(HABITS)('the habit %s is beaten by a player who has found it', (habit) => {
  let seed = 0;
  while (start(DEFAULTS, seed).habit !== habit) seed++;
  const player: Player = (own, rival) => beaterOf(EXPECTED[habit](own.at(-1) ?? 0, rival.at(-1) ?? 0));
  expect(Math.abs(rivalsNet(duel(player, { rival: 'habit', seed })) + 750)).toBeLessThan(LUCK);
});
