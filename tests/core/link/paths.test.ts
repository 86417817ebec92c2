import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesOf } from '../../../src-core/games/link/board.ts';
import { Field } from '../../../src-core/games/link/field.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import { findRoute } from '../../../src-core/games/link/route.ts';
import { SHIFT_IDS } from '../../../src-core/games/link/shifts.ts';
import { gridOf, rowsOf } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';
import { shuffled } from './boards.ts';
import { rowsFrom, searchByTurns, slowMoves, slowRemove } from './slow.ts';

// The longest side is tried often: there the margin is the sign bit of a mask.
const side = fc.oneof(
  { arbitrary: fc.integer({ min: 1, max: 9 }), weight: 4 },
  { arbitrary: fc.constant(30), weight: 1 },
);
const anyBoard = fc.tuple(side, side, fc.nat(90), fc.nat()).map(([columns, rows, percentEmpty, seed]) => {
  const cells = columns * rows;
  return shuffled(
    columns,
    rows,
    Math.ceil(cells / 8),
    Random.fromSeed(seed),
    Math.floor((cells * percentEmpty) / 100),
  );
});
const placeIn = (board, cell: number): [number, number] => [
  Math.floor(cell / board.columns),
  cell % board.columns,
];

test('the moves listed are those that a search by turns finds', async () => {
  await fc.assert(
    fc.property(anyBoard, (board) => {
      const listed = listMoves(board).map((pair) => pair.map((cell) => placeIn(board, cell)).join());
      expect(listed.toSorted()).toEqual(slowMoves(rowsOf(board)).map(String).toSorted());
    }),
    { numRuns: 300 },
  );
});

test('kinds that are large, or far apart, are told apart', () => {
  expect(listMoves(gridOf([[1, 1025, 999_999_999, 999_999_999]]))).toEqual([[2, 3]]);
});

test('the path drawn has the fewest turns, then the shortest length, and is blocked only if there is none', async () => {
  await fc.assert(
    fc.property(anyBoard, fc.nat(), (board, seed) => {
      const tiles = Random.fromSeed(seed).shuffle(tilesOf(board).board.cells.filter(Boolean));
      const field = new Field(tilesOf(board).board);
      for (let index = 1; index < Math.min(tiles.length, 20); index++) {
        const ends = [tiles[index - 1], tiles[index]].map((tile) => placeIn(board, tile - 1));
        const { turns, length, blockers, points } = findRoute(field, tiles[index - 1], tiles[index]);
        expect(blockers.length > 0 ? undefined : { turns, length }).toEqual(
          searchByTurns(rowsOf(board), ends[0], ends[1]),
        );
        expect([points[0], points.at(-1)]).toEqual(ends.map(([row, column]) => [row + 1, column + 1]));
      }
    }),
    { numRuns: 300 },
  );
});

test('a refusal names the fewest tiles that are in the way', () => {
  const board = gridOf(rowsFrom('2 2 2 2 2 / 2 1 3 1 2 / 2 2 2 2 2'));
  expect(findRoute(new Field(tilesOf(board).board), 7, 9).blockers).toEqual([8]);
});

test.each(SHIFT_IDS)('under %s, tiles slide as a plain rewrite of the rows says', async (shift) => {
  await fc.assert(
    fc.property(anyBoard, fc.nat(), (kinds, seed) => {
      const { board } = tilesOf(kinds);
      const field = new Field(board, shift);
      const order = Random.fromSeed(seed).shuffle(board.cells.filter(Boolean)).slice(0, 16);
      let rows = rowsOf(board);
      for (let index = 0; index < order.length; index += 2) {
        const pair = [order[index], order[index + 1]] as const;
        rows = slowRemove(
          rows,
          pair.map((tile) => placeIn(board, rows.flat().indexOf(tile))),
          shift,
        );
        field.remove(...pair);
        expect(field.toGrid().cells.join()).toBe(rows.join());
      }
    }),
    { numRuns: 60 },
  );
});
