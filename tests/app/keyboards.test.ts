import { execFileSync } from 'node:child_process';
import { afterEach, describe, expect, test } from 'vitest';
import { gameOn } from '../core/link/boards.ts';
import { xdotool } from './support/hands.ts';
import { launch } from './support/launch.ts';
import { clickCells, playPairs } from './support/link.ts';

/** X11's codes for places, by what a US keyboard has there. */
const PLACE = { Q: '24', W: '25', Y: '29', A: '38', Z: '52', ctrl: '37' };
const withCtrl = (place: string) => xdotool('keydown', PLACE.ctrl, 'key', place, 'keyup', PLACE.ctrl);
const useLayout = (layout: string) => execFileSync('setxkbmap', [layout]);
const relaxed = () => gameOn('1 1 2 2 3 3', { mode: 'relaxed', seconds: 0 });

describe.runIf(process.platform === 'linux')('with real keys', () => {
  afterEach(() => void useLayout('us'));

  test('undo is on the key marked Z as the layout changes, and at its US place in Russian', async () => {
    const window = await launch({ playthrough: relaxed() });
    for (const [layout, place] of [
      ['us', PLACE.Z],
      ['de', PLACE.Y],
      ['fr', PLACE.W],
      ['ru', PLACE.Z],
    ]) {
      useLayout(layout);
      await clickCells(window, 0, 1);
      expect(await window.score()).toBe(10);
      withCtrl(place);
      await expect.poll(() => window.score(), { message: layout }).toBe(0);
    }
  });

  test('a chord that was bound by place stays there, and the menu shows its cap', async () => {
    useLayout('de');
    const window = await launch({ playthrough: relaxed(), settings: { 'key.undo': ['Ctrl+KeyZ'] } });
    await clickCells(window, 0, 1);
    withCtrl(PLACE.Z);
    await expect.poll(() => window.score()).toBe(0);
    await expect.poll(async () => (await window.menuItem('undo')).accelerator).toBe('CmdOrCtrl+Y');
    useLayout('fr');
    xdotool('key', PLACE.A);
    await expect.poll(async () => (await window.menuItem('undo')).accelerator).toBe('CmdOrCtrl+W');
    await window.menu('keys');
    expect(await window.dialog.getByRole('group', { name: 'Cursor left' }).textContent()).toContain('←Q');
  });

  test('in French, Ctrl+A selects the name and does not quit', async () => {
    useLayout('fr');
    const window = await launch({ playthrough: relaxed() });
    await playPairs(window);
    const name = window.dialog.getByRole('textbox');
    await name.fill('abc');
    withCtrl(PLACE.Q);
    await expect
      .poll(() => name.evaluate((input: HTMLInputElement) => input.selectionEnd - input.selectionStart))
      .toBe(3);
  });

  test('a tap on Alt holds the clock, and lets go of a held key', async () => {
    const window = await launch({ args: ['--play=blocks'] });
    // Playwright makes a page believe that it always has the focus.
    await window.stopFocusEmulation();
    xdotool('keydown', 'Down');
    await expect.poll(() => window.score()).toBeGreaterThan(0);
    xdotool('key', 'Alt_L', 'keyup', 'Down');
    await window.page.getByText('The clock is stopped').waitFor();
    const score = await window.score();
    xdotool('key', 'Escape');
    await window.page.getByRole('timer').waitFor();
    await window.page.getByRole('timer').waitFor({ state: 'hidden' });
    await window.page.waitForTimeout(600);
    expect(await window.score()).toBe(score);
  });
});

test("the numpad's arrows and Enter steer, and arrows move between cards", async () => {
  const window = await launch({ playthrough: relaxed() });
  const press = async (...keys: string[]) => {
    for (const key of keys) await window.page.keyboard.press(key);
  };
  await press('NumpadEnter', 'Numpad6', 'NumpadEnter');
  expect(await window.score()).toBe(10);
  await window.menu('modes');
  await window.dialog.waitFor();
  await press('ArrowLeft', 'Enter');
  await window.page.getByRole('button', { name: 'Challenge' }).and(window.page.locator('.mode')).waitFor();
  await window.menu('home');
  await window.page.getByRole('button', { name: /Continue/ }).waitFor();
  await press('ArrowUp', 'ArrowRight', 'ArrowLeft', 'Enter');
  await expect.poll(() => window.page.locator('.mode').textContent()).toMatch(/^Daily/);
});
