import { expect, test } from 'vitest';
import { game2048 } from '../../../src-core/games/2048/game.ts';
import { Playback } from '../../../src-core/play/playback.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { readoutOf } from '../../../src-renderer/play/readout.ts';
import { gameOn, LAST_MOVE, slideTo } from '../../core/2048/boards.ts';
import { recordingOf } from '../../support/bots.ts';
import { onScreen } from './stand.ts';

test('a mode that undoes its end goes on, with its clock, can end again, and replays', () => {
  const { game, time, ends } = onScreen(gameOn(LAST_MOVE));
  game.play(slideTo('left'));
  time.pass(5000);
  expect([game.status.phase, game.elapsed, ends.length]).toEqual(['lost', 0, 1]);
  expect(readoutOf(game).enabled).toContain('undo');
  expect(game.play(slideTo('right'))).toBe(false);

  expect(game.play('undo')).toBe(true);
  time.pass(2000);
  game.play('redo');
  expect([game.status.phase, game.elapsed, ends.length, game.marks]).toEqual(['lost', 2000, 2, ['undo']]);
  expect(new Playback(game2048, recordingOf(game.playthrough)).verify().state).toEqual(game.state);
});

test('in any other mode the end is final', () => {
  const final = { ...game2048, mode: (options) => ({ ...game2048.mode(options), undoesEnd: false }) };
  const { game } = onScreen(Playthrough.resume(final, gameOn(LAST_MOVE).snapshot()));
  game.play(slideTo('left'));
  expect(readoutOf(game).enabled).not.toContain('undo');
  expect(game.play('undo')).toBe(false);
});

test('the auto mark leaves a game unranked whatever its state says, and is saved with it', () => {
  const game = gameOn(LAST_MOVE);
  expect(game.status.unranked).toBe(false);
  game.mark('auto');
  expect(Playthrough.resume(game2048, game.snapshot()).status.unranked).toBe(true);
});

test.each([false, true])('a key shows the cursor unless the cells are cursorless: %s', (cursorless) => {
  const createScene = () => ({ cells: { grid: { columns: 4, rows: 4 }, cursorless } });
  const { game } = onScreen(gameOn(LAST_MOVE), { createScene });
  game.control('down', true);
  expect(game.cursor.shown).toBe(!cursorless);
});
