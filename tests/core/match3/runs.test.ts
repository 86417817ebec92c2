import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '../../../src-core/board-file/read.ts';
import { findRuns, withoutRuns } from '../../../src-core/games/match3/runs.ts';
import { bestSwap } from '../../../src-core/games/match3/swaps.ts';
import { gridOf, rowsOf } from '../../../src-core/grid.ts';
import { slowMatched, slowSwaps } from './slow.ts';

const board = (text: string) => parseBoard(text.replaceAll('/', '\n')).board;

const side = fc.integer({ min: 1, max: 9 });
const anyGrid = fc
  .tuple(side, side, fc.integer({ min: 2, max: 5 }))
  .chain(([rows, columns, kinds]) =>
    fc.array(fc.array(fc.nat(kinds), { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  )
  .map(gridOf);

test('a clear takes exactly the tiles that lie in three of a kind', () =>
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const matched = slowMatched(rowsOf(grid));
      expect(withoutRuns(grid).cells).toEqual(
        grid.cells.map((kind, cell) => (matched.includes(cell) ? 0 : kind)),
      );
    }),
    { numRuns: 500 },
  ));

test('crossing runs share a tile, and a long run is one run', () => {
  expect(findRuns(board('2 1 3 2 3/1 1 1 1 2/3 1 2 3 2'))).toEqual([
    { across: true, cells: [5, 6, 7, 8] },
    { across: false, cells: [1, 6, 11] },
  ]);
});

test('a run does not wrap round the edge, and gaps make none', () => {
  expect(findRuns(board('2 1 1/1 3 2/0 0 0'))).toEqual([]);
});

test('the best swap is the first that lines up the most', () =>
  fc.assert(
    fc.property(anyGrid.map(withoutRuns), (grid) => {
      const swaps = slowSwaps(rowsOf(grid));
      const most = Math.max(0, ...swaps.map(({ matched }) => matched));
      expect(bestSwap(grid)).toEqual(most ? swaps.find(({ matched }) => matched === most) : { matched: 0 });
    }),
    { numRuns: 500 },
  ));

test('a run that stood before a swap is not counted for it', () => {
  expect(bestSwap(board('1 1 1 1/2 3 4 5'))).toEqual({ matched: 0 });
  expect(bestSwap(board('1 1 1 1/2 2 4 2'))).toEqual({ swap: [6, 7], matched: 3 });
});
