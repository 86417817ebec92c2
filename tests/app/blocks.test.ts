import { expect, test } from 'vitest';
import { blocks } from '../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../src-core/games/blocks/modes.ts';
import { planPiece, untilLastPiece } from '../core/blocks/bot.ts';
import { pressKeys, resume } from '../core/blocks/keys.ts';
import { begin } from '../support/bots.ts';
import { launch } from './support/launch.ts';

test('Marathon waits for a key, follows the handling that is set, and ends at the top', async () => {
  const window = await launch({ playthrough: begin(blocks), settings: { 'blocks.soft': 0 } });
  const { keyboard } = window.page;
  await window.page.waitForTimeout(1100);
  expect(await window.fact('Time')).toBe('0:00');
  await keyboard.press('ArrowDown');
  await expect.poll(() => window.score()).toBe(19);

  await keyboard.press('Numpad0');
  await expect.poll(async () => Number(await window.fact('Pieces'))).toBeGreaterThan(0);
  for (let piece = 0; piece < 25 && (await window.menuItem('pause')).enabled; piece++)
    await keyboard.press('Space');
  await expect.poll(() => window.dialog.textContent()).toMatch(/Game over.*You placed #1/);
});

test('no key stays down after a crash, or after the window loses the focus', async () => {
  // A soft drop that is held scores every row, so a stuck one shows in the score.
  const crashed = begin(blocks);
  crashed.play('+soft');
  crashed.advance(1);
  const window = await launch({ playthrough: crashed, settings: { 'blocks.soft': 100 } });
  await resume(window);
  await window.page.waitForTimeout(400);
  expect(await window.score()).toBe(1);

  await window.page.keyboard.down('ArrowDown');
  await expect.poll(() => window.score()).toBeGreaterThan(2);
  await window.blur();
  await window.page.getByText('Paused').waitFor();
  const score = await window.score();
  await resume(window);
  await window.page.waitForTimeout(400);
  expect(await window.score()).toBe(score);
});

test('the keys finish a Sprint, and its time shows milliseconds', async () => {
  const sprint = untilLastPiece(begin(blocks, optionsFor('sprint')), 400);
  // The longest delay, so that a slow machine's tap is not a held key.
  const window = await launch({ playthrough: sprint, settings: { 'blocks.das': 400 } });
  await resume(window);
  await pressKeys(window.page, planPiece(sprint.state));
  await expect.poll(() => window.dialog.textContent()).toMatch(/40 lines done!.*Time\d:\d\d\.\d{3}/);
});

test('Classic starts at the level in Settings, and a change in mid-game leaves it unranked', async () => {
  const playthrough = begin(blocks, optionsFor('classic'));
  const window = await launch({ playthrough, settings: { 'blocks.level': 3 } });
  expect(await window.fact('Level')).toBe('3');
  await window.page.keyboard.press('Space');
  await expect.poll(() => window.fact('Pieces')).toBe('1');
  expect(await window.page.getByText('Unranked').count()).toBe(0);

  await window.menu('settings');
  await window.page.getByRole('slider', { name: 'Classic level' }).fill('7');
  await expect.poll(() => window.fact('Level')).toBe('7');
  expect(await window.fact('Level changed')).toBe('Unranked');
});
