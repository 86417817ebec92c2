import { expect, test } from 'vitest';
import { monthOf, streak } from '../../../src-core/games/link/days.ts';

test('a streak runs over the turn of a year, and lasts until a whole day is missed', () => {
  const cleared = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streak(cleared, today))).toEqual([
    3, 3, 0,
  ]);
});

test('a month has its own number of days', () => {
  expect(['2027-02-10', '2028-02-29', '2027-03-31'].map((date) => monthOf(date).length)).toEqual([
    28, 29, 31,
  ]);
});
