import { expect, test } from 'vitest';
import { WIGGLE } from '../../src-core/games/match3/game.ts';
import type { Goal } from '../../src-core/games/match3/level.ts';
import { LEVELS } from '../../src-core/games/match3/levels.ts';
import { levelOn, swapOf } from '../core/match3/boards.ts';
import type { GameWindow } from '../support/window.ts';
import { clickCells } from './support/link.ts';
import { launch } from './support/launch.ts';

const REDS: Goal[] = [{ type: 'gems', kind: 1, count: 3 }];
const figure = (window: GameWindow) => window.page.locator('.score strong').textContent();

test('a new player meets level 1, and a game that is under way comes back after quitting', async () => {
  const window = await launch();
  await window.menu('game:match3');
  await window.page.getByText('Collect 18 red gems').waitFor();
  await window.menu('hint');
  const { names } = await window.board();
  await clickCells(window, ...names.flatMap((name, cell) => (name.includes('hinted') ? [cell] : [])));
  await expect.poll(() => window.score()).toBeGreaterThan(0);
  const [score, { cells }] = [await window.score(), await window.board()];
  await window.close();

  const again = await launch({ data: window.data, args: ['--play=match3/levels/1'] });
  await again.menu('pause');
  expect([await again.score(), (await again.board()).cells]).toEqual([score, cells]);
  expect(await figure(again)).toBe(`${LEVELS[0].swaps - 1}`);
});

test('gems fly to their goal, the score climbs, and a key skips the finale on the way to level 2', async () => {
  const twin = levelOn('1 1 2 1/. . . . . . c #/. . . . . . 2v 32', { goals: REDS, swaps: 25 });
  const window = await launch({ playthrough: twin });
  const { page } = window;
  const { cells, names } = await window.board();
  expect([14, 15, 22, 23].map((cell) => [cells[cell], names[cell].replaceAll('\u00A0', ' ')])).toEqual([
    [-1, 'Crate'],
    [0, 'Hole'],
    [-1, 'Yellow diamond · Vine'],
    [3, 'Green hexagon · Thick ice'],
  ]);
  const seen = await page.evaluateHandle(() => {
    const all = { scores: new Set<number>(), flights: 0 };
    new MutationObserver(() => {
      all.scores.add(Number(document.querySelector('.panel dd:has(+ .star-meter)').textContent));
      all.flights = Math.max(all.flights, document.querySelectorAll('.flight').length);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return all;
  });

  await clickCells(window, 3, 2);
  twin.play(swapOf(twin.state, [3, 2]));
  await page.getByText('press any key to skip').waitFor();
  expect(await window.score()).toBe(twin.status.score);
  await page.keyboard.press('KeyX');
  await window.painted();
  expect([await window.fact('Score'), await window.fact('Red'), await figure(window)]).toEqual([
    `${twin.status.score}`,
    '✓',
    '0',
  ]);
  const { scores, flights } = await seen.evaluate((all) => ({ ...all, scores: [...all.scores] }));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect([scores.length > 2, flights > 0]).toEqual([true, true]);

  await window.dialog.getByRole('img', { name: '2 of 3 stars' }).waitFor();
  await window.menu('modes');
  expect(await window.dialog.locator('.summary').textContent()).toMatch(/\b2$/);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Next level' }).click();
  await page.getByText('Collect 20 yellow gems').waitFor();
});

test('a level that is lost says what was missing, and opens no other', async () => {
  const window = await launch({
    playthrough: levelOn('1 1 2 1/././././././. 62', { goals: [{ type: 'ice' }], swaps: 1 }),
  });
  await clickCells(window, 3, 2);
  await window.dialog.waitFor();
  expect(await window.dialog.textContent()).toMatch(/^Out of swaps.*Ice to go1/);
  await window.dialog.getByRole('button', { name: 'Map' }).click();
  expect(await window.page.getByRole('button', { name: 'Level 2', exact: true }).isDisabled()).toBe(true);
});

test('the map in the mode dialog opens on the chapter of the present level', async () => {
  const window = await launch({ playthrough: levelOn('1 1 2 1', { id: 35 }) });
  await window.menu('modes');
  const strip = window.dialog.locator('.chapters');
  await expect.poll(() => strip.evaluate((map) => Math.round(map.scrollLeft / map.clientWidth))).toBe(3);
});

test.each([true, false])('an idle board moves only if the wiggle is on: %s', async (on) => {
  const window = await launch({ playthrough: levelOn('1 1 2 1'), settings: { [WIGGLE.key]: on } });
  await window.page.clock.install();
  await clickCells(window, 40);
  await window.page.clock.runFor(1000);
  const frames = await window.countFrames();
  await window.page.clock.runFor(5000);
  expect((await frames()) > 0).toBe(on);
  expect((await window.board()).names.join()).not.toContain('hinted');
});
