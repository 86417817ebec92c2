import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindsOf, tilesOf, twinsOf } from '../../../src-core/games/link/board.ts';
import { deal, reshuffle } from '../../../src-core/games/link/deal.ts';
import { LAYOUT_IDS, shapeOf } from '../../../src-core/games/link/layouts.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import { SHAPES } from '../../../src-core/games/link/shapes.ts';
import { SHIFT_IDS } from '../../../src-core/games/link/shifts.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';
import { shuffled } from './boards.ts';
import { clearsByTiles, slowRemove } from './slow.ts';

const side = fc.integer({ min: 2, max: 11 });
const rectangle = (columns: number, rows: number) =>
  shapeOf('rectangle', { columns, rows }, Random.fromSeed(0));

function equalNeighbours({ columns, cells }): number {
  const equal = (a: number, b: number) => Number(cells[a] > 0 && cells[a] === cells[b]);
  return cells.reduce(
    (sum, _, cell) => sum + equal(cell, cell + columns) + ((cell + 1) % columns ? equal(cell, cell + 1) : 0),
    0,
  );
}

describe.each(SHIFT_IDS)('under %s', (shift) => {
  test('a deal is even-handed, and its own solution clears it', async () => {
    await fc.assert(
      fc.property(side, side, fc.nat(), (columns, rows, seed) => {
        const kinds = 1 + (seed % ((columns * rows) >> 1));
        const { board, solution } = deal(rectangle(columns, rows), kinds, shift, Random.fromSeed(seed));
        const tiles = tilesOf(board);
        const counts = twinsOf(tiles).map(({ length }) => length);
        expect(counts).toHaveLength(kinds);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
        expect(clearsByTiles(rowsOf(tiles.board), tiles.kinds, shift, solution)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test('a reshuffle keeps the cells and the tiles, and its own solution clears it', async () => {
    await fc.assert(
      fc.property(side, side, fc.nat(), (columns, rows, seed) => {
        const random = Random.fromSeed(seed);
        const tiles = tilesOf(shuffled(columns, rows, 7, random, random.below(columns * rows - 2)));
        const { board, solution } = reshuffle(tiles, shift, random);
        expect(board.cells.map(Boolean)).toEqual(tiles.board.cells.map(Boolean));
        expect(new Set(board.cells)).toEqual(new Set(tiles.board.cells));
        expect(clearsByTiles(rowsOf(board), tiles.kinds, shift, solution)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test('the plan that hints follow clears a fresh deal with no search and no reshuffle', () => {
    const dealt = deal(rectangle(18, 10), 36, shift, Random.fromSeed(1));
    const { board, kinds } = tilesOf(dealt.board);
    const hints = [];
    for (let rows = rowsOf(board); rows.flat().some(Boolean);) {
      const [hint] = followPlan({ board: { ...board, cells: rows.flat() }, kinds }, shift, dealt.solution);
      const places = hint.map((tile) => rows.flat().indexOf(tile));
      rows = slowRemove(
        rows,
        places.map((cell) => [Math.floor(cell / 18), cell % 18]),
        shift,
      );
      hints.push(hint);
    }
    expect(clearsByTiles(rowsOf(board), kinds, shift, hints)).toBe(true);
  });

  test('deals and reshuffles have at most 1.25 times the equal neighbours of a plain shuffle', () => {
    const random = Random.fromSeed(1);
    const total = (make) =>
      Array.from({ length: 150 }, () => equalNeighbours(make())).reduce((a, b) => a + b);
    for (const [columns, rows, kinds] of [
      [10, 8, 20],
      [18, 8, 36],
      [6, 4, 12],
    ]) {
      const plain = () => shuffled(columns, rows, kinds, random);
      expect(total(() => deal(rectangle(columns, rows), kinds, shift, random).board)).toBeLessThan(
        1.25 * total(plain),
      );
    }
    const halfPlayed = () => shuffled(10, 8, 15, random, 40);
    const reshuffled = (tiles = tilesOf(halfPlayed())) =>
      kindsOf({ ...tiles, board: reshuffle(tiles, shift, random).board });
    expect(total(reshuffled)).toBeLessThan(1.25 * total(halfPlayed));
  });
});

test('a board with an odd number of cells leaves its centre empty', () => {
  expect(rectangle(5, 3).cells.join('')).toBe('111111101111111');
});

test.each(LAYOUT_IDS)('the layout %s fits 19 by 11 and is dealt winnable', (layout) => {
  const random = Random.fromSeed(1);
  const shape = shapeOf(layout, { columns: 19, rows: 11 }, random);
  expect([shape.columns <= 19, shape.rows <= 11, shape.cells.length]).toEqual([
    true,
    true,
    shape.columns * shape.rows,
  ]);
  const { board, solution } = deal(shape, 20, 'none', random);
  const tiles = tilesOf(board);
  expect(board.cells.map(Boolean)).toEqual(shape.cells.map(Boolean));
  expect(clearsByTiles(rowsOf(tiles.board), tiles.kinds, 'none', solution)).toBe(true);
});

test('there are at least twelve shapes, and Scattered has 80 tiles', () => {
  expect(Object.keys(SHAPES).length).toBeGreaterThanOrEqual(12);
  expect(
    shapeOf('scattered', { columns: 0, rows: 0 }, Random.fromSeed(1)).cells.filter(Boolean),
  ).toHaveLength(80);
});
