import { expect, test } from 'vitest';
import { MIDDLE } from '../../src-core/games/dodge/arena.ts';
import { dodge } from '../../src-core/games/dodge/game.ts';
import type { State } from '../../src-core/games/dodge/state.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { begin } from '../support/bots.ts';
import { openProfile } from '../support/saves.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';

/** One red ball stands still to the right of the square, so nothing here depends on time. */
function stillGame(changes: Partial<State> = {}) {
  const snapshot = begin(dodge, { balls: 1 }).snapshot();
  const balls = [{ x: MIDDLE.x + 20_000, y: MIDDLE.y, vx: 0, vy: 0, colour: 0, from: 0 }];
  const state = { ...(snapshot.state as State), balls, ...changes };
  const game = Playthrough.resume(dodge, { ...snapshot, state });
  game.startNewLog();
  return game;
}

async function showsBall(window: GameWindow) {
  await window.painted();
  return window.page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.board canvas');
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(width * 0.6, 0, width * 0.2, height);
    return data.some((red, index) => index % 4 === 0 && red > 200 && data[index + 1] < 110);
  });
}

async function savedState(window: GameWindow) {
  await window.close();
  const { profile } = openProfile(window.data);
  const { state } = profile.savesOf(dodge).of().recording();
  await profile.disk.close();
  return state as State;
}

test('letting go pauses and hides the ball; taking hold elsewhere moves nothing; a flick stops at the ball', async () => {
  const window = await launch({ playthrough: stillGame() });
  const { page } = window;
  const { x, y, width, height } = await page.locator('.board').boundingBox();
  expect(await showsBall(window)).toBe(true);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await expect.poll(() => window.score()).toBeGreaterThan(0);
  await page.mouse.up();
  await page.getByText('Paused').waitFor();
  expect([await showsBall(window), await window.fact('Pauses')]).toEqual([false, '1 / 3']);

  const pausedOn = await window.score();
  await page.mouse.move(x + width * 0.2, y + height * 0.7);
  await page.mouse.down();
  await expect.poll(() => window.score()).toBeGreaterThan(pausedOn);
  await page.mouse.move(x + width * 0.6, y + height * 0.7);
  await window.dialog.getByText('A ball got you').waitFor();
  await page.mouse.up();
  expect(await window.dialog.textContent()).toContain(await page.getByTestId('score').textContent());
  const { square } = await savedState(window);
  expect([Math.floor((square.x - MIDDLE.x) / 100), square.y]).toEqual([167, MIDDLE.y]);
});

test('coming back to a game counts as a pause, the fourth marks it, and a held key runs into the wall', async () => {
  const window = await launch({ playthrough: stillGame({ phase: 'playing', ms: 5000, pauses: 3 }) });
  await window.page.keyboard.press('Space');
  await window.page.keyboard.down('KeyW');
  await window.dialog.getByText('You hit the wall').waitFor();
  await window.dialog.getByText('Paused often').waitFor();
  expect([await window.score(), await window.fact('Pauses')]).toEqual([5.8, '4 / 3']);
});
