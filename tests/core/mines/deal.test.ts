import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGETS, dealNoGuess, dealPlain } from '../../../src-core/games/mines/deal.ts';
import { fieldOf, formatField, neededClicks } from '../../../src-core/games/mines/field.ts';
import { LEVELS, mostMines } from '../../../src-core/games/mines/options.ts';
import { Random } from '../../../src-core/random.ts';
import { median } from '../../bench/measure.ts';
import { linesOf } from './fields.ts';
import { needsNoGuess, touching } from './oracle.ts';

const smallOrder = fc
  .record({ columns: fc.integer({ min: 4, max: 8 }), rows: fc.integer({ min: 1, max: 7 }) })
  .chain((size) =>
    fc
      .record({
        mines: fc.integer({ min: 1, max: mostMines(size) }),
        first: fc.nat(size.columns * size.rows - 1),
      })
      .map((rest) => ({ ...size, ...rest })),
  );

test('the oracle tells a coin toss from a field that logic clears', () => {
  expect(needsNoGuess(linesOf('...* ....'), 0)).toBe(false);
  expect(needsNoGuess(linesOf('...* ...*'), 0)).toBe(true);
  expect(needsNoGuess(linesOf('..*.. ..*..'), 0)).toBe(true); // By the counter alone.
  expect(needsNoGuess(linesOf('..*.* ..*..'), 0)).toBe(false);
});

test('a small field of any density that is dealt as no-guess needs no guess', async () => {
  let dealt = 0;
  await fc.assert(
    fc.property(smallOrder, fc.nat(), (order, seed) => {
      const mines = dealNoGuess(order, Random.fromSeed(seed), BUDGETS.quick);
      if (!mines) return;
      dealt++;
      expect(new Set(mines).size).toBe(order.mines);
      expect(needsNoGuess(formatField(order, mines), order.first)).toBe(true);
    }),
    { numRuns: 300 },
  );
  expect(dealt).toBeGreaterThan(240);
});

test.each([99, 170])('an Expert field with %i mines needs no guess', (mines) => {
  const random = Random.fromSeed(mines);
  for (const first of [0, 15, 224, 479]) {
    const order = { ...LEVELS.expert, mines, first };
    expect(needsNoGuess(formatField(order, dealNoGuess(order, random)), first)).toBe(true);
  }
});

test.each(Object.entries(LEVELS))('%s is dealt within the quick budget from every cell', (_, level) => {
  const random = Random.fromSeed(1);
  for (let first = 0; first < level.columns * level.rows; first++) {
    expect(dealNoGuess({ ...level, first }, random, BUDGETS.quick)).toHaveLength(level.mines);
  }
});

test('repairs do not make dense fields easy', () => {
  const [order, random] = [{ ...LEVELS.expert, mines: 170, first: 224 }, Random.fromSeed(1)];
  const values = Array.from(
    { length: 101 },
    () => neededClicks(fieldOf(order, dealNoGuess(order, random))).length,
  );
  expect(median(values)).toBeGreaterThan(215);
});

test('the dealer gives up where every field needs a guess', () => {
  // On two rows no number tells the cells of a column apart, so an odd mine is a coin toss.
  expect(
    dealNoGuess({ columns: 10, rows: 2, mines: 3, first: 0 }, Random.fromSeed(1), BUDGETS.quick),
  ).toBeUndefined();
});

test('a plain field has its mines, none of them at or around the first click', () =>
  fc.assert(
    fc.property(smallOrder, fc.nat(), (order, seed) => {
      const mines = new Set(dealPlain(order, Random.fromSeed(seed)));
      expect(mines.size).toBe(order.mines);
      expect([order.first, ...touching(order, order.first)].filter((cell) => mines.has(cell))).toEqual([]);
    }),
  ));
