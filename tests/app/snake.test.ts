import { expect, test } from 'vitest';
import { stageOptions } from '../../src-core/games/snake/adventure.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { ENDLESS, levelOptions, SIZES } from '../../src-core/games/snake/options.ts';
import { nextDeadline } from '../../src-core/games/snake/rules.ts';
import { placeOf } from '../../src-core/grid.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { steer, tourBot } from '../core/snake/bot.ts';
import { explorerBot } from '../core/snake/explorer.ts';
import { begin, playOn } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { openProfile } from '../support/saves.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';

/** A slow game whose first food lies at a place. The head starts at row 8, column 5. */
function withFoodAt(row: number, column: number) {
  for (let seed = 0; ; seed++) {
    const game = begin(snake, { ...ENDLESS, stepMs: 600 }, seed);
    if (placeOf(ENDLESS, game.state.food[0]).join() === `${row},${column}`) return game;
  }
}

/** The score that a game ends on if no more keys are pressed. */
function finalScore(game: Playthrough): number {
  game.advance(60_000);
  return game.status.score;
}

/** Taps keys as Chromium reports them while an input method is on: only `code` tells them apart. */
async function tapThroughInputMethod({ page }: GameWindow, ...codes: string[]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, code) =>
    session.send('Input.dispatchKeyEvent', { type, code, key: 'Process', windowsVirtualKeyCode: 229 });
  await Promise.all(codes.flatMap((code) => [send('rawKeyDown', code), send('keyUp', code)]));
}

const picture = ({ page }: GameWindow) =>
  page.evaluate(() => document.querySelector<HTMLCanvasElement>('.stage canvas').toDataURL());

test('it waits for a key, makes a U-turn with an input method on, crashes, and offers another game', async () => {
  const playthrough = withFoodAt(7, 3);
  const window = await launch({ playthrough });
  await window.painted();
  const waiting = await picture(window);
  await window.page.waitForTimeout(700);
  expect((await picture(window)) === waiting).toBe(true);

  await tapThroughInputMethod(window, 'KeyW', 'KeyA');
  await window.dialog.getByText('You hit the wall').waitFor();
  for (const key of ['up', 'left']) playthrough.play(steer(key));
  expect(await window.score()).toBe(finalScore(playthrough));
  expect(Number(await window.fact('Length'))).toBeGreaterThan(3);

  await window.dialog.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(() => window.fact('Length')).toBe('3');
});

test('Space resumes and pauses; during the count-in the snake stands still, and a turn is kept', async () => {
  const playthrough = withFoodAt(7, 6);
  playthrough.play(steer('right'));
  playthrough.advance(nextDeadline(playthrough.state) - 1);
  const window = await launch({ playthrough });
  const { page } = window;
  const seen = await page.evaluateHandle(() => {
    const shown = new Set<string>();
    const text = (selector: string) => document.querySelector(selector)?.textContent;
    new MutationObserver(() => {
      if (text('[role=timer]')) shown.add(`${text('[role=timer]')}: ${text('[data-testid=score]')}`);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return shown;
  });
  await tapThroughInputMethod(window, 'Space', 'ArrowUp');
  await expect.poll(() => window.score()).toBeGreaterThan(0);
  expect(await seen.evaluate((shown) => [...shown])).toEqual(['3: 0', '2: 0', '1: 0']);
  await page.keyboard.press('Space');
  await page.getByText('Paused').waitFor();
});

test('200 points finishes a level and offers the next, and any level can be chosen', async () => {
  const playthrough = begin(snake, levelOptions(2, { ...ENDLESS, ...SIZES.small }));
  const finishes = () =>
    snake.advance(playthrough.state, nextDeadline(playthrough.state)).state.score === 200;
  while (!finishes()) playOn(playthrough, tourBot, { turns: 1 });
  const window = await launch({ playthrough });
  await window.menu('pause');
  await window.dialog.getByRole('button', { name: 'Next level' }).click();
  await expect.poll(() => window.fact('Level')).toBe('3 / 5');
  expect([await window.score(), await window.fact('This level')]).toEqual([200, '0 / 200']);

  await window.menu('modes');
  for (const name of ['5', 'Start', 'Yes, give up'])
    await window.dialog.getByRole('button', { name, exact: true }).click();
  await expect.poll(() => window.fact('Level')).toBe('5 / 5');
  expect(await window.score()).toBe(0);
});

/** A data folder in which the Adventure's first levels have been won with three stars. */
async function havingWon(levels: number) {
  const data = scratchFolder();
  const { profile } = openProfile(data);
  const stars = Object.fromEntries(Array.from({ length: levels }, (_, index) => [index + 1, 3]));
  profile.store('progress', 'snake', { stars });
  await profile.disk.close();
  return data;
}

test('an Adventure level is won after a count-in off the board; its stars unlock a skin and the next level', async () => {
  const playthrough = begin(snake, stageOptions(2), 3);
  while (snake.advance(playthrough.state, nextDeadline(playthrough.state)).state.phase !== 'won')
    playOn(playthrough, explorerBot, { turns: 1 });
  const window = await launch({ playthrough, data: await havingWon(1) });
  const { page, dialog } = window;
  const countBottom = await page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() =>
      seen.push(document.querySelector('[role=timer]')?.getBoundingClientRect().bottom ?? 0),
    ).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await window.menu('pause');
  await dialog.getByText('Level 2 cleared!').waitFor();
  const lowest = Math.max(...(await countBottom.jsonValue()));
  expect([lowest > 0, lowest <= (await page.locator('.board').boundingBox()).y]).toEqual([true, true]);

  const before = await picture(window);
  await dialog.getByRole('button', { name: 'Coral' }).click();
  await expect.poll(async () => (await picture(window)) === before).toBe(false);
  await dialog.getByRole('button', { name: 'Map' }).click();
  expect(await page.getByRole('button', { name: 'Level 4', exact: true }).isDisabled()).toBe(true);
  await page.getByRole('button', { name: 'Level 3', exact: true }).click();
  await page.getByRole('main').getByText('Rock Garden').waitFor();

  await window.menu('settings');
  const skins = await dialog
    .getByRole('group', { name: 'Skin' })
    .getByRole('button')
    .evaluateAll((all: HTMLButtonElement[]) => all.map((one) => (one.disabled ? 'locked' : one.ariaPressed)));
  expect(skins).toEqual(['false', 'true', 'locked', 'locked', 'locked', 'locked']);
});

test('a level opens by its number, is lost, is tried again from its chapter of the map, and has a replay', async () => {
  const window = await launch({ data: await havingWon(5), args: ['--play=snake/adventure/6'] });
  const { page, dialog } = window;
  await page.keyboard.press('ArrowRight');
  await dialog.getByText('You hit the wall').waitFor();
  await window.menu('modes');
  const box = await dialog.getByRole('button', { name: 'Level 6', exact: true }).boundingBox();
  const frame = await dialog.boundingBox();
  expect([box.x > frame.x, box.x < frame.x + frame.width]).toEqual([true, true]);
  await page.keyboard.press('Enter');
  await page.getByRole('status').getByText('Two Banks').waitFor();
  await window.menu('watch');
  await page.getByText('0:01 / 0:01').waitFor();
});
