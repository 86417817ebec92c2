import { expect, test } from 'vitest';
import { mendTable, signed, standingOf, tableKey, withScore } from '../../src-core/profile/scores.ts';

const game = (id: string, score: number, changes = {}) => ({
  id,
  game: { id: 'link' },
  mode: { table: 't', name: { zh: '甲', en: 'A' }, ranksBy: 'score' },
  status: { phase: 'lost', score },
  elapsed: 1000,
  marks: [],
  ...changes,
});

function tableOf(games) {
  const tables = {};
  for (const one of games)
    tables[tableKey(one)] = withScore(tables, one, '', '2027-01-02') ?? tables[tableKey(one)];
  return tables['link/t'];
}

const ranking = (games) =>
  tableOf(games)
    ?.scores.map(({ id }) => id)
    .join('');

test('the top ten keeps the best ten, the earlier of equals first, and each game once', () => {
  expect(ranking('abcdefghijkl'.split('').map((id, index) => game(id, 1 + (index >> 1))))).toBe('klijghefcd');
  expect(ranking([game('a', 10), game('b', 20), game('a', 30)])).toBe('ab');
});

test('entering a game again keeps its place among equals', () => {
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
  ).toBe('ad');
});

test('ten unaided rows stand above ten assisted ones, and neither kind evicts the other', () => {
  const unaided = 'abcdefghijk'.split('').map((id, index) => game(id, 20 - index));
  const assisted = 'mnopqrstuvw'.split('').map((id, index) => game(id, 900 - index, { marks: ['hint'] }));
  expect(ranking([...unaided, ...assisted])).toBe('abcdefghijmnopqrstuv');
  expect(ranking([...assisted, ...unaided])).toBe('abcdefghijmnopqrstuv');
  expect(standingOf(tableOf([...unaided, ...assisted]), 'n').place).toBe(2);
});

test("a run's row keeps its best result, unaided before assisted, and its name", () => {
  const retried = (score: number) => game('a', score, { marks: ['restart'] });
  expect(tableOf([game('a', 200), retried(900), game('a', 100)]).scores).toMatchObject([
    { score: 200, marks: [] },
  ]);
  expect(tableOf([retried(300), retried(900), retried(500)]).scores).toMatchObject([{ score: 900 }]);
  const tables = { 'link/t': signed(tableOf([game('a', 200)]), 'a', '小明') };
  expect(withScore(tables, game('a', 300), 'other', '2027-01-03').scores).toMatchObject([
    { score: 300, player: '小明' },
  ]);
});

test('a table is mended row by row', () => {
  const table = tableOf([game('a', 30), game('b', 20), game('c', 10)]);
  const without = (index: number) => ({ ...table, scores: table.scores.with(index, { id: 7 }) });
  expect(mendTable(without(0), without(1))).toEqual(table);
  expect(mendTable(without(0), without(0)).scores).toEqual(table.scores.slice(1));
});
