import { expect, test } from 'vitest';
import { WAYS } from '../../src-core/compass.ts';
import { game2048 } from '../../src-core/games/2048/game.ts';
import type { State } from '../../src-core/games/2048/state.ts';
import { gameOn, slideTo } from '../core/2048/boards.ts';
import { begin } from '../support/bots.ts';
import { stroke } from './support/finger-stroke.ts';
import { launch } from './support/launch.ts';

const KEYS = { up: 'KeyW', left: 'ArrowLeft', down: 'ArrowDown', right: 'KeyD' };

test('a burst of keys is played in full, and a held key and a long swipe are a move each', async () => {
  const playthrough = begin(game2048);
  const window = await launch({ playthrough });
  const { keyboard } = window.page;
  const agree = async () => {
    await expect
      .poll(async () => (await window.board()).cells)
      .toEqual((playthrough.state as State).board.cells);
    expect(await window.score()).toBe(playthrough.status.score);
  };
  await agree();
  for (let move = 0; move < 40; move++) {
    await keyboard.press(KEYS[WAYS[move % 4]]);
    playthrough.play(slideTo(WAYS[move % 4]));
  }
  await agree();

  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down(KEYS.left);
  await keyboard.up(KEYS.left);
  const { centres } = await window.board();
  await stroke(window, centres[1], centres[5], centres[9], centres[13]);
  for (const to of ['left', 'down']) expect(playthrough.play(slideTo(to))).toBeDefined();
  await agree();
});

test('the last move can be undone from the result, and a game that auto-play moved in is not ranked', async () => {
  // Either slide that is left ends this game.
  const window = await launch({ playthrough: gameOn('8 32 8 / 64 128 64 / 16 16 256') });
  const { page, dialog } = window;
  await window.menu('pause');
  const { cells } = await window.board();
  await window.menu('auto-play');
  await dialog.getByText('Auto-played, unranked').waitFor();
  await page.keyboard.press('Control+KeyZ');
  await dialog.waitFor({ state: 'hidden' });
  expect([await window.fact('Auto-played'), (await window.board()).cells]).toEqual(['unranked', cells]);

  await page.keyboard.press('ArrowLeft');
  await dialog.getByRole('button', { name: 'High scores' }).click();
  await page.getByText('No scores yet').waitFor();
  await window.menu('stats');
  expect(await page.locator('.figures dd').first().textContent()).toBe('0');
});

test('a hint is followed to 2048, which does not stop play, and the game can then be finished', async () => {
  const window = await launch({ playthrough: gameOn('1024 1024 4 2 / 8 16 32 64 / 16 8 4 2 / 2 4 8 16') });
  const { page } = window;
  await window.menu('pause');
  await window.menu('hint');
  const hinted = page.getByRole('gridcell', { name: 'hinted' }).first();
  const [way] = /left|right/.exec(await hinted.getAttribute('aria-label'));
  await page.keyboard.press(KEYS[way]);
  await window.untilEnabled('finish');
  expect([await window.score(), await window.dialog.count()]).toEqual([2048, 0]);
  await window.menu('finish');
  await window.dialog.getByText('Used hints').first().waitFor();
});
