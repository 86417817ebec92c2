import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { game2048 } from '../../../src-core/games/2048/game.ts';
import { ranksOf } from '../../../src-core/games/2048/lines.ts';
import { bestSlide } from '../../../src-core/games/2048/search.ts';
import { largestTile } from '../../../src-core/games/2048/slide.ts';
import type { State } from '../../../src-core/games/2048/state.ts';
import { gridOf } from '../../../src-core/grid.ts';
import { begin, playOn } from '../../support/bots.ts';
import { anyRows, boardOf, slideTo } from './boards.ts';
import { slowMoves, slowSurvival } from './slow.ts';

test('it names a move whenever there is one, with any budget and tiles of any size', () =>
  fc.assert(
    fc.property(fc.oneof(anyRows(6), anyRows(29)), fc.nat(2000), (rows, budget) => {
      const moves = slowMoves(rows);
      expect(moves.length > 0 ? moves : [undefined]).toContain(bestSlide(gridOf(rows), budget));
    }),
    { numRuns: 400 },
  ));

test('it takes no certain loss while another move is safe', async () => {
  const boards = (await fc.sample(anyRows(9), { numRuns: 2500, seed: 1 })).filter((rows) => {
    const chances = slowMoves(rows).map((to) => slowSurvival(rows, to));
    return rows.length < 5 && chances.includes(0) && chances.includes(1);
  });
  expect(boards.length).toBeGreaterThan(20);
  for (const rows of boards)
    expect(slowSurvival(rows, bestSlide(gridOf(rows), 100)), String(rows)).toBeGreaterThan(0);
});

test('its answer does not depend on what it was asked before', async () => {
  const boards = (await fc.sample(anyRows(8), 60)).map(gridOf);
  const answers = (list) => list.map((board) => bestSlide(board, 5000));
  expect(answers(boards.toReversed()).toReversed()).toEqual(answers(boards));
});

test('tiles too large for four bits keep their order, and small ones their rank', () => {
  expect(ranksOf(boardOf('131072 65536 65536 / 2 4 8 / . . 2'))).toEqual([14, 13, 13, 1, 2, 3, 0, 0, 1]);
});

test('even on a small budget it reaches 2048', () => {
  const bot = ({ board }: State) => ({ wait: 1, inputs: [slideTo(bestSlide(board, 5000))] });
  const { state } = playOn(begin(game2048), bot, { turns: 1100 });
  expect(largestTile((state as State).board)).toBe(2048);
});
