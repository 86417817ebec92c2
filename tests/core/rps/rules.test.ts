import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rps } from '../../../src-core/games/rps/game.ts';
import { beaterOf, HAND_IDS, HANDS } from '../../../src-core/games/rps/hands.ts';
import { DEFAULTS, MATCHES, type Options, RIVAL_NAMES } from '../../../src-core/games/rps/options.ts';
import { act, start, winRate } from '../../../src-core/games/rps/rules.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { keysOf } from '../../../src-core/schema.ts';

const begin = (options: Partial<Options>, seed = 1) =>
  Playthrough.begin(rps, { ...DEFAULTS, ...options }, seed, 'a');
const win = (game: ReturnType<typeof begin>) =>
  game.play({ type: 'throw', hand: beaterOf(game.state.chosen.rival) });

const WINS = ['rock scissors', 'scissors paper', 'paper rock'];

/** The match as a referee would count it, from the words called out. */
function referee(match: string, calls: [you: string, rival: string][]) {
  const sheet = calls
    .map(([you, rival]) => (you === rival ? 'D' : WINS.includes(`${you} ${rival}`) ? 'W' : 'L'))
    .join('');
  const [won, lost, drawn] = ['W', 'L', 'D'].map((letter) => sheet.split(letter).length - 1);
  const rounds = Number(/\d/.exec(match)?.[0] ?? Infinity);
  return {
    tally: { won, lost, drawn },
    bestStreak: Math.max(
      ...sheet
        .replaceAll('D', '')
        .split('L')
        .map((wins) => wins.length),
    ),
    outcome: won > rounds / 2 ? 'won' : lost > rounds / 2 ? 'lost' : undefined,
  };
}

test('any match is counted as a referee would count it', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...keysOf(MATCHES)),
      fc.constantFrom(...keysOf(RIVAL_NAMES)),
      fc.array(fc.constantFrom(...HANDS, 'late' as const), { minLength: 1, maxLength: 30, size: 'max' }),
      fc.nat(),
      (match, rival, hands, seed) => {
        const game = begin({ match, rival }, seed);
        const calls = [];
        for (const hand of hands) {
          calls.push([HAND_IDS[hand] ?? hand, HAND_IDS[game.state.chosen.rival]]);
          game.play(hand === 'late' ? { type: 'start' } : { type: 'throw', hand });
          if (hand === 'late') game.advance(60_000);
          const { outcome, ...counts } = referee(match, calls);
          expect(game.state).toMatchObject({
            ...counts,
            phase: outcome ?? (hand === 'late' ? 'ready' : 'playing'),
          });
          expect(game.status.score).toBe(Math.max(0, counts.tally.won - counts.tally.lost));
          if (!outcome) continue;
          expect(game.play({ type: 'throw', hand: 0 })).toBeUndefined();
          break;
        }
      },
    ),
    { numRuns: 200 },
  ));

test.each(keysOf(RIVAL_NAMES))(
  'the rival %s has chosen before the player throws, and throws the same whatever comes',
  (rival) => {
    const game = begin({ match: 'endless', rival });
    for (let round = 0; round < 100; round++) {
      const [, logged] = game.inputs.at(-1);
      expect(logged).toMatchObject({ type: 'choose' });
      for (const hand of HANDS) {
        const { recent } = act(game.state, { type: 'throw', hand }).state;
        expect(recent.at(-1)).toMatchObject({ you: hand, rival: (logged as { rival: number }).rival });
      }
      game.play({ type: 'throw', hand: HANDS[round % 3] });
    }
  },
);

test('no throw is taken before the rival has chosen, and the rival cannot choose again', () => {
  expect(act(start(DEFAULTS, 1), { type: 'throw', hand: 0 })).toBeUndefined();
  expect(begin({}).play({ type: 'choose', rival: 0 })).toBeUndefined();
});

test('each throw has its own time, which runs from Start', () => {
  const game = begin({ match: 'endless' });
  const left = (ms: number) => (game.advance(ms), rps.countdown(game.state).left);
  expect(left(5000)).toBe(10_000);
  game.play({ type: 'start' });
  expect(left(9999)).toBe(1);
  win(game);
  expect([left(0), left(9999), game.state.tally.lost]).toEqual([10_000, 1, 0]);
  expect([left(1), game.state.tally.lost, winRate(game.state)]).toEqual([10_000, 1, 0.5]);
});

test('to finish a match early is to lose it, with no score; an endless game goes to whoever leads', () => {
  const finished = (match: Options['match'], wins: number) => {
    const game = begin({ match });
    expect(game.play({ type: 'finish' })).toBeUndefined();
    game.play({ type: 'start' });
    for (let round = 0; round < wins; round++) win(game);
    game.play({ type: 'finish' });
    return game.status;
  };
  expect([finished('best-of-9', 4), finished('endless', 7), finished('endless', 0)]).toEqual([
    { phase: 'lost', score: 0 },
    { phase: 'won', score: 7 },
    { phase: 'drawn', score: 0 },
  ]);
});
