import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesOf } from '../../../src-core/games/link/board.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import { SHIFT_IDS } from '../../../src-core/games/link/shifts.ts';
import { ShiftingSearch } from '../../../src-core/games/link/solver/shifting.ts';
import { solve } from '../../../src-core/games/link/solver/solve.ts';
import { gridOf, rowsOf } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';
import { shuffled } from './boards.ts';
import { clearsByTiles, rowsFrom, slowWinnable } from './slow.ts';

/** A solution is checked move by move; a dead verdict, against every order of every move. */
function checkedVerdict(board, shift) {
  const tiles = tilesOf(board);
  const outlook = solve(tiles, shift);
  if (outlook.verdict === 'winnable')
    expect(clearsByTiles(rowsOf(tiles.board), tiles.kinds, shift, outlook.solution)).toBe(true);
  else expect([outlook.verdict, slowWinnable(rowsOf(board), shift)]).toEqual(['dead', false]);
  return outlook.verdict;
}

test.each(SHIFT_IDS)('under %s, verdicts on small boards agree with exhaustive search', async (shift) => {
  const verdicts = new Set();
  const small = fc.tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.integer({ min: 2, max: 4 }),
    fc.integer({ min: 2, max: 9 }),
    fc.nat(3),
    fc.nat(),
  );
  await fc.assert(
    fc.property(small, ([columns, rows, kinds, gaps, seed]) => {
      verdicts.add(checkedVerdict(shuffled(columns, rows, kinds, Random.fromSeed(seed), gaps), shift));
    }),
    { numRuns: shift === 'none' ? 1500 : 150 },
  );
  expect(verdicts).toEqual(new Set(['winnable', 'dead']));
});

// These are too large for the slow version. The search for shifting boards, told not to shift, tries every order instead.
test('the shortcuts for still boards change no verdict where partners have to be chosen', () => {
  const random = Random.fromSeed(1);
  let deadAfterChoices = 0;
  for (let index = 0; index < 400; index++) {
    const tiles = tilesOf(shuffled(9, 8, 24, random));
    const { verdict } = solve(tiles, 'none');
    if (verdict === 'winnable') continue;
    expect([verdict, new ShiftingSearch(tiles, 'none', random).attempt(1e7)]).toEqual(['dead', false]);
    deadAfterChoices += Number(solve(tiles, 'none', 1).verdict === 'unknown');
  }
  expect(deadAfterChoices).toBeGreaterThan(10);
});

test.each([
  ['none', 0.995],
  ['down', 0.95],
] as const)('shuffled 18x8 boards under %s are decided at least %d of the time', (shift, share) => {
  const random = Random.fromSeed(1);
  const verdicts = Array.from(
    { length: 60 },
    () => solve(tilesOf(shuffled(18, 8, 36, random)), shift).verdict,
  );
  expect(verdicts.filter((verdict) => verdict !== 'unknown').length).toBeGreaterThanOrEqual(60 * share);
});

test('a shift can kill a board that is winnable still', () => {
  const random = Random.fromSeed(1);
  const boards = Array.from({ length: 300 }, () => shuffled(4, 4, 8, random));
  expect(
    boards.some(
      (one) => checkedVerdict(one, 'none') === 'winnable' && checkedVerdict(one, 'down') === 'dead',
    ),
  ).toBe(true);
});

test.each(['none', 'down'] as const)('under %s a spent budget answers unknown, never dead', (shift) => {
  const tiles = tilesOf(shuffled(18, 8, 20, Random.fromSeed(1)));
  expect([1, undefined].map((budget) => solve(tiles, shift, budget).verdict)).toEqual([
    'unknown',
    'winnable',
  ]);
});

test('a plan is mended when its tiles have taken other partners, and dropped when it no longer wins', () => {
  const kinds = [0, 1, 1, 1, 1];
  expect(
    followPlan({ board: gridOf([[1, 0, 0, 4]]), kinds }, 'none', [
      [1, 2],
      [3, 4],
    ]),
  ).toEqual([[4, 1]]);
  expect(
    followPlan(tilesOf(gridOf(rowsFrom('1 2 / 2 1'))), 'none', [
      [1, 4],
      [2, 3],
    ]),
  ).toBeUndefined();
  expect(followPlan(tilesOf(gridOf([[1, 1]])), 'none', [])).toBeUndefined();
});
