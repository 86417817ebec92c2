import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WAYS } from '../../../src-core/compass.ts';
import { game2048 } from '../../../src-core/games/2048/game.ts';
import { act, start } from '../../../src-core/games/2048/rules.ts';
import { slide } from '../../../src-core/games/2048/slide.ts';
import type { Slid } from '../../../src-core/games/2048/state.ts';
import { filled, gridOf, rowsOf } from '../../../src-core/grid.ts';
import { withScore } from '../../../src-core/profile/scores.ts';
import { begin, restarted } from '../../support/bots.ts';
import { anyRows, boardOf, gameOn, LAST_MOVE, slideTo } from './boards.ts';
import { slowMoves, slowSlide } from './slow.ts';

test.each([
  ['2 2 2 2', '4 4 . .'],
  ['2 2 2 .', '4 2 . .'],
  ['4 2 2 .', '4 4 . .'],
  ['2 2 4 8', '4 4 8 .'],
  ['2 . . 2', '4 . . .'],
  ['2 4 2 .', '2 4 2 .'],
])('%s slides left to %s', (before, after) => {
  expect(slide(boardOf(before), 'left').cells).toEqual(boardOf(after).cells);
});

test('a move agrees with the slow rules, adds one tile, and ends the game only when nothing can move', () =>
  fc.assert(
    fc.property(anyRows(5), fc.constantFrom(...WAYS), fc.nat(), (rows, to, seed) => {
      const step = act({ ...start({ side: rows.length as 4 }, seed), board: gridOf(rows) }, slideTo(to));
      expect(step !== undefined).toBe(slowMoves(rows).includes(to));
      if (!step) return;
      const slow = slowSlide(rows, to);
      const { board, score, phase } = step.state;
      const { added, trips } = step.events[0] as Slid;
      expect([board.cells.with(added, 0), score]).toEqual([slow.rows.flat(), slow.points]);
      expect([2, 4]).toContain(board.cells[added]);
      expect(phase).toBe(slowMoves(rowsOf(board)).length > 0 ? 'playing' : 'lost');
      const carried = filled(board.cells.length, 0);
      for (const trip of trips) carried[trip.to] += rows.flat()[trip.from];
      expect(carried).toEqual(slow.rows.flat());
    }),
    { numRuns: 1500 },
  ));

test('a game opens with two tiles, anywhere, and one in ten is a 4', () => {
  const boards = Array.from({ length: 4000 }, (_, seed) => start({ side: 4 }, seed).board.cells);
  expect(boards.every((cells) => cells.filter(Boolean).length === 2)).toBe(true);
  expect(boards.flat().filter((tile) => tile === 4).length / 8000).toBeCloseTo(0.1, 1.7);
  for (let cell = 0; cell < 16; cell++)
    expect(Math.abs(boards.filter((cells) => cells[cell]).length - 500)).toBeLessThan(85);
});

test('the goal is celebrated once, play goes on, and only then can the game be finished', () => {
  const game = gameOn('1024 1024 . . / 1024 1024 . . / . . . . / . . . .');
  expect(game.play({ type: 'finish' })).toBeUndefined();
  expect(game.play(slideTo('left')).slice(1)).toEqual([{ type: 'reached', tile: 2048, cell: 0 }]);
  expect(game.status).toMatchObject({ phase: 'playing', score: 4096 });
  expect(game.play(slideTo('right'))).toHaveLength(1);
  game.play({ type: 'finish' });
  expect(game.status.phase).toBe('won');
});

test('a game that is stuck after reaching its goal is won', () => {
  const game = gameOn(LAST_MOVE.replace('256', '2048'));
  game.play(slideTo('left'));
  expect(game.status.phase).toBe('won');
});

test('undo marks the score, and neither it nor a hint changes the tile that comes', () => {
  for (let seed = 0; seed < 50; seed++) {
    const game = gameOn('. . . . / . 8 . . / . . . . / . . . .', seed);
    const after = (to) => {
      game.play(slideTo(to));
      const { cells } = game.state.board;
      game.play('undo');
      return cells;
    };
    const [first, other] = [after('left'), after('up')];
    game.play({ type: 'hint', to: 'down' });
    expect(after('left')).toEqual(first);
    expect(other.includes(4)).toBe(first.includes(4));
    expect(game.marks).toEqual(['undo', 'hint']);
  }
});

test('a hint must be a move, and lasts until the next one', () => {
  const game = gameOn('2 . . / . . . / . . .');
  expect(game.play({ type: 'hint', to: 'left' })).toBeUndefined();
  game.play({ type: 'hint', to: 'down' });
  expect(game.state.hint).toBe('down');
  game.play(slideTo('right'));
  expect(game.state.hint).toBeNull();
});

test('one move of auto-play keeps a game off the table, through an undo and a restart', () => {
  const scoring = (game) => {
    while (game.status.score === 0) for (const to of WAYS) game.play(slideTo(to));
    return withScore({}, game, '', '2027-01-04');
  };
  expect(scoring(begin(game2048))).toBeDefined();
  const game = begin(game2048);
  expect(WAYS.some((to) => game.play({ type: 'auto', to }))).toBe(true);
  game.play('undo');
  expect([scoring(game), scoring(restarted(game))]).toEqual([undefined, undefined]);
});
