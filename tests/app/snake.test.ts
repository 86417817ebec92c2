import { expect, test } from 'vitest';
import { snake } from '../../src-core/games/snake/game.ts';
import { ENDLESS, levelOptions, SIZES } from '../../src-core/games/snake/options.ts';
import { nextDeadline } from '../../src-core/games/snake/rules.ts';
import { placeOf } from '../../src-core/grid.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { steer, tourBot } from '../core/snake/bot.ts';
import { begin, playOn } from '../support/bots.ts';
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
