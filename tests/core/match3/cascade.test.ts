import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cascade } from '../../../src-core/games/match3/cascade.ts';
import { Supply } from '../../../src-core/games/match3/fall.ts';
import { match3 } from '../../../src-core/games/match3/game.ts';
import type { State } from '../../../src-core/games/match3/state.ts';
import { movesOn } from '../../../src-core/games/match3/swaps.ts';
import { BOARD, kindsOf, type Pair, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';
import { begin, playOn } from '../../support/bots.ts';
import { at, cellsFrom, plainBoard, tilesFrom } from './boards.ts';
import { match3Bot } from './bot.ts';
import { slowFall, slowMatched } from './slow.ts';

const wavesOf = (tiles: Tiles, swap: Pair, seed = 1) =>
  cascade(plainBoard(tiles), swap, new Supply(Random.fromSeed(seed), 1e6));

function firstWave(text: string, from: number, to: number) {
  const [wave] = wavesOf(tilesFrom(text), [from, to]);
  return {
    ...wave,
    cleared: wave.cleared.toSorted((a, b) => a - b),
    made: [...wave.made].map(([cell, { kind, power }]) => ({ cell, kind, power })),
  };
}

describe('what a match leaves', () => {
  test.each([
    ['three', '1 1 2/. . 1', at(1, 2), at(0, 2), undefined, 30],
    ['four across', '1 1 2 1/. . 1', at(1, 2), at(0, 2), 'row', 60],
    ['four down', '1/2 1/1/1', at(1, 1), at(1, 0), 'column', 60],
    ['an L', '1/1/2 1 1/1', at(3, 0), at(2, 0), 'bomb', 90],
    ['a T', '. 1/1 2 1/. 1/. 1', at(0, 1), at(1, 1), 'bomb', 90],
    ['a T with an arm of four', '. 1/1 2 1 1/. 1/. 1', at(0, 1), at(1, 1), 'bomb', 100],
    ['five', '1 1 2 1 1/. . 1', at(1, 2), at(0, 2), 'rainbow', 150],
    ['five with a stem', '. . 1/1 1 2 1 1/. . 1/. . 1', at(0, 2), at(1, 2), 'rainbow', 170],
  ])('%s', (_, text, from, to, power, points) => {
    const wave = firstWave(text, from, to);
    expect(wave.made).toEqual(power ? [{ cell: to, kind: 1, power }] : []);
    expect(wave.points).toBe(points);
  });

  test('each of the two swapped tiles may leave one', () => {
    expect(firstWave('1 1 2 1/2 2 1 2', at(1, 2), at(0, 2)).made).toEqual([
      { cell: at(0, 2), kind: 1, power: 'row' },
      { cell: at(1, 2), kind: 2, power: 'row' },
    ]);
  });

  test('a blast spares the special tile that its own match leaves', () => {
    const { after, cleared } = firstWave('1- 1 2 1/. . 1', at(1, 2), at(0, 2));
    expect(cleared).toEqual(cellsFrom('x x x x x x x x'));
    expect(after.tiles.filter(({ power }) => power)).toMatchObject([{ kind: 1, power: 'row' }]);
  });
});

describe('special tiles in a run', () => {
  test.each([
    ['a row', '1- 1 2 1', 'x x x x x x x x'],
    ['a column', '1| 1 2 1', 'x x x/x/x/x/x/x/x/x'],
    ['a bomb, cut off by the edge', '1 1* 2 1', 'x x x/x x x'],
    ['a rainbow, on its own kind', '1@ 1 2 1/./. . . 1 2 1', 'x x x/./. . . x . x'],
    [
      'one after another',
      '1- 1 2 1 . . 2|/./. . . . . . 1*',
      'x x x x x x x x/. . . . . x x x/. . . . . x x x/. . . . . x x x/. . . . . . x/. . . . . . x/. . . . . . x/. . . . . . x',
    ],
  ])('%s', (_, text, cleared) => {
    expect(firstWave(text, at(0, 3), at(0, 2)).cleared).toEqual(cellsFrom(cleared));
  });
});

describe('two swapped together', () => {
  const swapInMiddle = (pair: string, rest = '') =>
    firstWave(`./././. . ${pair}/${rest || '.'}`, at(3, 2), at(3, 3));
  const where = (inside: (row: number, column: number) => boolean) =>
    Array.from({ length: 64 }, (_, cell) => cell).filter((cell) => inside(Math.floor(cell / 8), cell % 8));
  const near = (line: number, by: number) => Math.abs(line - 3) <= by;

  test.each([
    ['1- 2-', where((row, column) => near(row, 0) || near(column, 0))],
    ['1| 2|', where((row, column) => near(row, 0) || near(column, 0))],
    ['1- 2|', where((row, column) => near(row, 0) || near(column, 0))],
    ['1- 2*', where((row, column) => near(row, 1) || near(column, 1))],
    ['1* 2|', where((row, column) => near(row, 1) || near(column, 1))],
    ['1* 1*', where((row, column) => near(row, 2) && near(column, 2))],
    ['1@ 2@', where(() => true)],
  ])('%s', (pair, cleared) => {
    expect(swapInMiddle(pair).cleared).toEqual(cleared);
  });

  test.each(['1@ 2', '2 1@'])('%s clears the kind of the plain tile, and not that of the rainbow', (pair) => {
    expect(swapInMiddle(pair, './2 1 . . . . . 2').cleared).toEqual(
      cellsFrom('./././. . x x/./x . . . . . . x'),
    );
  });

  test.each([
    ['1@ 2*', ['rainbow', 'bomb', 'bomb', 'bomb']],
    ['2- 1@', ['rainbow', 'row', 'row', 'column']],
  ])('%s turns the whole kind special, and sets it off', (pair, shapes) => {
    expect(swapInMiddle(pair, './2 . . . . . . 2').blasts.map(({ shape }) => shape)).toEqual(shapes);
  });
});

test('a match is judged only when the fall has ended', () => {
  // On its way down three cells, the first 2 passes the pair in the third row.
  const [first, ...later] = wavesOf(tilesFrom('2/1/1 2 2/. 1'), [at(3, 1), at(3, 0)]);
  expect(first.cleared).toHaveLength(3);
  const pair = [at(2, 1), at(2, 2)].map((cell) => first.before.tiles[cell]);
  expect(first.after.tiles[at(3, 0)].kind).toBe(2);
  expect((later.at(-1) ?? first).after.tiles).toEqual(expect.arrayContaining(pair));
});

test('a second clear scores double', () => {
  const waves = wavesOf(tilesFrom('2/1/1/4 2 2/1'), [at(4, 0), at(3, 0)]);
  expect(waves.slice(0, 2).map(({ points }) => points)).toEqual([30, 60]);
});

test('in any cascade every run goes, the rest falls straight down, and the board comes to rest', () =>
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), (seed, turns) => {
      const { tiles } = playOn(begin(match3, { mode: 'zen' }, seed), match3Bot, { turns, seed })
        .state as State;
      for (const swap of movesOn(plainBoard(tiles))) {
        const waves = wavesOf(tiles, swap, seed);
        waves.forEach(({ before, after, cleared, blasts, made, points }, index) => {
          const matched = slowMatched(rowsOf(kindsOf(before)));
          if (blasts.length === 0) expect(cleared.toSorted((a, b) => a - b)).toEqual(matched);
          else expect(cleared).toEqual(expect.arrayContaining(matched));
          if (made.size === 0) expect(points).toBe(10 * cleared.length * (index + 1));

          const ids = before.tiles.map(
            ({ id }, cell) => made.get(cell)?.id ?? (cleared.includes(cell) ? 0 : id),
          );
          const fallen = slowFall(rowsOf({ ...BOARD, cells: ids })).flat();
          expect(after.tiles.map(({ id }) => (ids.includes(id) ? id : 0))).toEqual(fallen);
        });
        expect(slowMatched(rowsOf(kindsOf(waves.at(-1).after)))).toEqual([]);
      }
    }),
    { numRuns: 40 },
  ));
