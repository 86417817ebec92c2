import { expect, test } from 'vitest';
import { tableKey, withScore } from '../../src-core/profile/scores.ts';

const game = (id: string, score: number, changes = {}) => ({
  id,
  game: { id: 'link' },
  mode: { table: 't', name: { zh: '甲', en: 'A' }, ranksBy: 'score' },
  status: { phase: 'lost', score },
  elapsed: 1000,
  marks: [],
  ...changes,
});

function ranking(games) {
  const tables = {};
  for (const one of games)
    tables[tableKey(one)] = withScore(tables, one, '', '2027-01-02') ?? tables[tableKey(one)];
  return tables['link/t']?.scores.map(({ id }) => id).join('');
}

test('the top ten keeps the best ten, the earlier of equals first, and each game once', () => {
  expect(ranking('abcdefghijkl'.split('').map((id, index) => game(id, 1 + (index >> 1))))).toBe('klijghefcd');
  expect(ranking([game('a', 10), game('b', 20), game('a', 30)])).toBe('ab');
});

test('entering a game again, as signing it does, keeps its place among equals', () => {
  expect(ranking([game('a', 10), game('b', 10), game('a', 10)])).toBe('ab');
});

test('no score, an unranked game, and by time a loss or a deal seen before, do not count', () => {
  const timed = (id: string, phase: string, elapsed: number, marks = []) =>
    game(id, 0, {
      mode: { ...game('', 0).mode, ranksBy: 'time' },
      status: { phase, score: 0 },
      elapsed,
      marks,
    });
  expect(ranking([game('a', 0), game('b', 0, { status: { score: 5, unranked: true } })])).toBeUndefined();
  expect(
    ranking([
      timed('a', 'won', 9),
      timed('b', 'lost', 1),
      timed('c', 'won', 2, ['restart']),
      timed('d', 'won', 5, ['undo']),
    ]),
  ).toBe('da');
});
