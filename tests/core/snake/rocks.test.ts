import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { snake } from '../../../src-core/games/snake/game.ts';
import { ENDLESS, type Options, SIZES } from '../../../src-core/games/snake/options.ts';
import { begin } from '../../support/bots.ts';
import { sketch } from './drawn.ts';

const ROCKY: Options = { ...ENDLESS, arena: 'obstacles' };

/** Whether every free cell of a drawn board can be reached from every other, with `closed` shut as well. */
function isOnePiece(rows: string[], closed = -1): boolean {
  const width = rows[0].length + 1;
  const cells = rows.join('#').split('');
  if (closed >= 0) cells[closed] = '#';
  const queue = [cells.indexOf('.')];
  for (const cell of queue) {
    if ((cells[cell] ?? '#') === '#') continue;
    cells[cell] = '#';
    queue.push(cell - 1, cell + 1, cell - width, cell + width);
  }
  return cells.every((symbol) => symbol === '#');
}

test('the check for dead ends finds one', () => {
  const board = ['.#.#.', '.....', '.....'];
  expect([isOnePiece(board), isOnePiece(board, 8)]).toEqual([true, false]);
});

test('rocks wall nothing off, make no dead end, and leave the start clear', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...Object.values(SIZES)), fc.nat(), (size, seed) => {
      const { state } = begin(snake, { ...ROCKY, ...size }, seed);
      const rows = sketch(state).split(' ');
      const middle = (size.rows - 1) / 2;
      expect(state.rocks.length).toBeGreaterThanOrEqual(4);
      expect(rows[middle]).not.toContain('#');
      expect(rows.slice(middle - 2, middle + 3).map((row) => row[4])).toEqual(['.', '.', 'a', '.', '.']);
      // A dead end is a part that shutting one cell would cut off.
      const places = [...rows.join('#').split('').keys()];
      expect(places.filter((closed) => !isOnePiece(rows, closed))).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['a fair rock', ROCKY, [18], true],
  ['a rock where there should be none', ENDLESS, [18], false],
  ['a rock by the wall', ROCKY, [17], false],
  ['a rock off the board', ROCKY, [10_000], false],
  ['a rock in the way of the start', ROCKY, [130], false],
  ['rocks that touch at a corner', ROCKY, [18, 36], false],
  ['one rock many times', ROCKY, Array(100_000).fill(18), false],
])('a deal from a file with %s', (_, options, rocks, accepted) => {
  expect(snake.act(snake.start(options, 1), { type: 'deal', rocks }) !== undefined).toBe(accepted);
});

test('there is one deal, and no steering before it', () => {
  expect(snake.act(snake.start(ROCKY, 1), { type: 'steer', to: 'up' })).toBeUndefined();
  expect(begin(snake, ROCKY).play({ type: 'deal', rocks: [] })).toBeUndefined();
});
