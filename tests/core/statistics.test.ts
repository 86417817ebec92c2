import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACHIEVED } from '../../src-core/profile/achievement.ts';
import { achievedAfter, achievedIn } from '../../src-core/profile/achieved.ts';
import { GAMES } from '../../src-core/games/index.ts';
import { NO_STATISTICS, statisticsFrom, withRestart, withRun } from '../../src-core/profile/statistics.ts';
import { phrase } from '../../src-core/text.ts';
import { begin, playOn } from '../support/bots.ts';
import { BOTS } from '../support/players.ts';

const anyStep = fc.record({
  mode: fc.constantFrom('a', 'b', 'c'),
  next: fc.constantFrom('another run', 'restart', 'told again'),
  phase: fc.constantFrom('won', 'lost', 'playing'),
  ms: fc.nat(9999),
});

test('each run counts once, however often it is restarted or told of, and so does its time', () =>
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 300, size: 'max' }), (steps) => {
      let statistics = NO_STATISTICS;
      const [latest, won, all] = [{}, new Set(), new Set()];
      let ms = 0;
      for (const [index, { mode, next, phase, ms: spent }] of steps.entries()) {
        if (next === 'restart' && latest[mode])
          statistics = withRestart(statistics, { ...latest[mode], elapsed: 0 });
        if (next !== 'told again' || !latest[mode]) {
          const id = next === 'restart' && latest[mode] ? latest[mode].id : `run-${index}`;
          latest[mode] = {
            id,
            mode: { id: mode, table: mode, ranksBy: 'time' },
            status: { phase, score: 1 },
            elapsed: spent,
          };
          ms += spent;
          all.add(id);
          if (phase === 'won') won.add(id);
        }
        statistics = withRun(statistics, latest[mode], true);
      }
      expect(statistics).toMatchObject({ played: all.size, won: won.size, lost: all.size - won.size, ms });
    }),
  ));

test('a loss ends a streak, and a game with no goal leaves it alone', () => {
  const runs = ['won', 'won', 'endless', 'won', 'lost', 'won'].map((phase, index) => ({
    id: `run-${index}`,
    mode: { id: 'a', table: 'a', ranksBy: phase === 'endless' ? 'score' : 'time' },
    status: { phase: phase === 'endless' ? 'lost' : phase, score: 0 },
    elapsed: 1,
  }));
  const after = runs.reduce((before, run) => withRun(before, run as never, false), NO_STATISTICS);
  expect(after).toMatchObject({ played: 6, won: 4, lost: 1, streak: 1, bestStreak: 3 });
});

const row = (id: string, score: number, elapsed: number, marks = []) => ({
  id,
  player: '',
  score,
  elapsed,
  date: '2027-01-01',
  marks,
});
const table = (ranksBy, ...scores) => ({ name: phrase('', ''), ranksBy, scores });
const TABLES = {
  'mines/beginner/9×9/10/no-guess': table('time', row('a', 71, 20_000)),
  'mines/expert/30×16/99/no-guess': table('time', row('b', 381, 90_000, ['hint'])),
  'link/classic': table('score', row('c', 5200, 1000)),
  'link/adventure/1': table('score', row('d', 900, 1000), row('e', 100, 1000)),
};

test('statistics and achievements begin with what the scores and stars show', () => {
  expect(statisticsFrom(TABLES, ['link/adventure/1'])).toMatchObject({
    mines: { played: 2, won: 2, ms: 110_000 },
    link: { played: 3, won: 1, lost: 0 },
  });
  const progress = { link: { stars: { 1: 3 }, days: ['2026-12-31', '2027-01-02', '2027-01-01'] } };
  expect(achievedIn({ tables: TABLES, progress }, GAMES).map(({ id }) => id)).toEqual([
    'link/first',
    'link/classic',
    'link/daily',
    'mines/beginner',
  ]);
});

test.each(GAMES)('a game of $id advances only its own achievements, and takes nothing back', (game) => {
  const before = { [`${game.id}/gone`]: 3, 'link/combo': 9 };
  const after = achievedAfter(
    { tables: {}, progress: { [ACHIEVED.key]: before } },
    playOn(begin(game), BOTS[game.id], { turns: 60 }),
  );
  const changed = Object.keys({ ...before, ...after }).filter((id) => after[id] !== before[id]);
  expect(changed.filter((id) => !id.startsWith(`${game.id}/`) || !(after[id] > (before[id] ?? 0)))).toEqual(
    [],
  );
  expect(game.achievements.some((one) => one.game === game.id)).toBe(true);
});

test('Classic is won by a round, and keeps the score that it goes on to', () => {
  const mode = GAMES[0].mode(GAMES[0].defaults);
  const told = (before, phase, score) =>
    withRun(before, { id: 'a', mode, status: { phase, score }, elapsed: score }, false);
  expect(told(told(NO_STATISTICS, 'between-rounds', 900), 'lost', 1500)).toMatchObject({
    played: 1,
    won: 1,
    lost: 0,
    recent: [{ score: 1500, outcome: 'won' }],
  });
  expect(told(NO_STATISTICS, 'lost', 100)).toMatchObject({ won: 0, lost: 1 });
});

test("every try at one day's deal is the same game, and wins of a moment earn no streak", () => {
  const win = (mode, elapsed) => (before, id) =>
    withRun(before, { id, mode, status: { phase: 'won', score: 1 }, elapsed }, false);
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const daily = { id: 'daily', table: 'daily/2027-01-04', ranksBy: 'score', hasGoal: true, fixedDeal: true };
  expect(ids.reduce(win(daily, 60_000), NO_STATISTICS)).toMatchObject({ played: 1, won: 1, streak: 1 });
  const earned = (elapsed: number) =>
    achievedIn(
      {
        tables: {},
        progress: {
          statistics: { link: ids.reduce(win({ ...daily, fixedDeal: false }, elapsed), NO_STATISTICS) },
        },
      },
      GAMES,
    ).map(({ id }) => id);
  expect([earned(900), earned(60_000)]).toEqual([[], ['streak']]);
});
