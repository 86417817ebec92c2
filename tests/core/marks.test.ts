import { expect, test } from 'vitest';
import { blocks } from '../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../src-core/games/blocks/modes.ts';
import { liveCombo } from '../../src-core/games/link/terms.ts';
import { hintAction, shuffleAction } from '../../src-core/games/match3/dealer.ts';
import { parseDestination } from '../../src-core/play/destination.ts';
import { begin, restarted } from '../support/bots.ts';
import { gameOn } from './link/boards.ts';
import { choose } from './link/bot.ts';
import { gameOn as gemsOn, LAST_MOVE, swapOf } from './match3/boards.ts';

const hint = (a: number, b: number, more = {}) => ({ type: 'hint', pair: [a, b], proven: true, ...more });
const after = (game, ...inputs) => {
  for (const input of inputs) expect(game.play(input), JSON.stringify(input)).toBeDefined();
  return game;
};

test("undo takes no mark away, and a mode's own ration leaves none", () => {
  const relaxed = gameOn('1 1 2 2 3 3', { mode: 'relaxed', seconds: 0 });
  expect(after(relaxed, ...choose(1, 2), hint(3, 4), 'undo').marks).toEqual(['hint', 'undo']);
  expect(after(gameOn('1 1 2 2'), hint(1, 2)).marks).toEqual([]);
});

test('in match-3 a reshuffle that the player chose is marked, and a forced one is not', () => {
  const game = gemsOn(LAST_MOVE.board, 'moves', {}, LAST_MOVE.seed);
  expect(game.play(swapOf(game.state, LAST_MOVE.swap)).at(-1)).toEqual({ type: 'shuffled', forced: true });
  expect(game.marks).toEqual([]);
  expect(after(game, shuffleAction(game.state)).marks).toEqual(['shuffle']);
});

test('a paid hint stays until its pair is gone or blocked, and is paid for once', () => {
  const game = after(gameOn('1 1 2 2 3 3'), hint(1, 2), ...choose(3, 4));
  expect(game.state).toMatchObject({ hints: 2, hint: { pair: [1, 2] } });
  expect(after(game, hint(2, 1)).state.hints).toBe(2);
  expect(after(game, ...choose(1, 2)).state.hint).toBeNull();
  // The 1s meet through the gap, until the 2s go and a 3 falls into it.
  const blocked = after(
    gameOn('4 2 2 3 4 4 / 5 4 1 . 1 5 / 6 6 7 7 8 3 / 9 9 9 9 8 . ', { shift: 'down' }),
    hint(9, 11),
  );
  expect(after(blocked, ...choose(2, 3)).state.hint).toBeNull();
});

test('another pair costs another hint once the board has changed, but none on a dead board', () => {
  const game = after(gameOn('1 1 2 2 3 3 4 4'), hint(1, 2), ...choose(3, 4), hint(5, 6));
  expect(game.state.hints).toBe(1);
  expect(after(game, ...choose(5, 6), hint(7, 8, { free: true })).state.hints).toBe(1);
});

test('a match-3 hint outlasts a swap elsewhere', () => {
  const game = gemsOn('./././././. . . . . . . 2/1 1 . 1 . . . 2/. . . . . . 2 .');
  const shown = after(game, hintAction(game.state)).state.hint;
  expect(shown).toEqual([51, 52]);
  expect(after(game, swapOf(game.state, [62, 63])).state.hint).toEqual(shown);
});

test('a combo lapses at a deadline of its own', () => {
  const game = after(gameOn('1 1 2 2', { mode: 'adventure', level: 1 }), ...choose(1, 2));
  expect([game.advance(2000).due, liveCombo(game.state), game.advance(1).due, liveCombo(game.state)]).toEqual(
    [false, 1, true, 0],
  );
});

test('Restart in Falling Blocks deals the same pieces, and each starting level of Marathon has a table', () => {
  const game = after(begin(blocks), 'hard', 'hard');
  game.advance(100);
  expect(restarted(game).state).toEqual(begin(blocks).state);
  expect([1, 15].map((level) => blocks.mode(optionsFor('marathon', level)).table)).toEqual([
    'marathon',
    'marathon/15',
  ]);
});

test('--play names a game, a mode and a level', () => {
  expect(['link', 'Link/Daily/', 'link/adventure/12'].map(parseDestination)).toEqual([
    { game: 'link' },
    { game: 'link', mode: 'daily' },
    { game: 'link', mode: 'adventure', level: 12 },
  ]);
  for (const wrong of ['chess', 'link/toString', 'link/adventure/0', 'link/adventure/1/2', ''])
    expect(() => parseDestination(wrong)).toThrow(/no such|whole number/);
});
