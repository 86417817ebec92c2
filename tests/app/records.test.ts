import { expect, test } from 'vitest';
import { blocks } from '../../src-core/games/blocks/game.ts';
import { link } from '../../src-core/games/link/game.ts';
import { dailyOptions } from '../../src-core/games/link/levels.ts';
import { match3 } from '../../src-core/games/match3/game.ts';
import { bestSwap } from '../../src-core/games/match3/swaps.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { ENDLESS, levelOptions, SIZES } from '../../src-core/games/snake/options.ts';
import { gameOn } from '../core/link/boards.ts';
import { gameOn as gemsOn } from '../core/match3/boards.ts';
import { tourBot } from '../core/snake/bot.ts';
import { begin, playOn } from '../support/bots.ts';
import { openProfile } from '../support/saves.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import { clickCells, hintedCells, playPairs } from './support/link.ts';

const TODAY = new Date().toLocaleDateString('sv');
const mode = (window: GameWindow) => expect.poll(() => window.page.locator('.panel .mode').textContent());

async function rows(window: GameWindow) {
  await window.menu('scores');
  const texts = await window.dialog.getByRole('listitem').allTextContents();
  await window.page.keyboard.press('Escape');
  return texts;
}

test('a run that is retried again and again stays one row, and its lost level is not congratulated', async () => {
  const playthrough = begin(snake, levelOptions(4, { ...ENDLESS, ...SIZES.small }));
  while (playthrough.status.phase !== 'between-rounds') playOn(playthrough, tourBot, { turns: 1 });
  playthrough.play({ type: 'next-level' });
  const window = await launch({ playthrough });
  for (let tries = 0; tries < 3; tries++) {
    await window.page.keyboard.press('ArrowUp');
    expect(await window.dialog.textContent()).toMatch(/^You hit the wall(?!.*placed)/);
    await window.menu('restart');
    await window.dialog.waitFor({ state: 'hidden' });
  }
  expect(await rows(window)).toEqual([expect.stringMatching(/^1Anonymous2\d0/)]);
});

test('a second try at a Daily is marked, however little was played of the first', async () => {
  const window = await launch({ playthrough: begin(link, dailyOptions(TODAY)) });
  const marks = () => openProfile(window.data).profile.savesOf(link).of().snapshot.marks;
  await clickCells(window, (await window.board()).cells.findIndex(Boolean));
  await window.menu('new');
  await expect.poll(async () => (await window.board()).selected).toEqual([]);
  await window.close();
  expect(marks()).toEqual(['retry']);

  const other = await launch({ args: ['--play=link/daily'] });
  await mode(other).toContain(TODAY);
  await other.menu('new');
  await other.close();
  expect(openProfile(other.data).profile.savesOf(link).of().snapshot.marks).toEqual([]);
});

test("Daily opens today's deal unless an earlier one was begun, and New game keeps a make-up day", async () => {
  const earlier = begin(link, dailyOptions('2026-03-01'));
  const untouched = await launch({ playthrough: earlier });
  await mode(untouched).toContain(TODAY);
  await untouched.close();

  earlier.play({ type: 'choose', tile: earlier.state.solution[0][0] });
  const begun = await launch({ playthrough: earlier, args: ['--play=link/daily'] });
  await mode(begun).toContain('2026-03-01');
  await begun.menu('new');
  await expect.poll(async () => (await begun.board()).cells.length).toBeGreaterThan(0);
  await mode(begun).toContain('2026-03-01');
});

test('each mode keeps its game and its settings, and --play opens any', async () => {
  const window = await launch({ args: ['--play=link/adventure/1'] });
  await playPairs(window, 2);
  const score = await window.score();
  await window.menu('modes');
  await window.dialog.getByRole('button', { name: 'Custom' }).click();
  await window.dialog.getByRole('slider', { name: 'Columns' }).fill('7');
  await window.dialog.getByRole('button', { name: 'Start' }).click();
  await mode(window).toContain('7×8');
  await window.close();

  const again = await launch({ data: window.data, args: ['--play', 'link/adventure'] });
  expect(await again.score()).toBe(score);
  await again.menu('modes');
  await again.dialog.getByRole('button', { name: 'Continue' }).waitFor();
  await again.dialog.getByRole('button', { name: 'Custom' }).click();
  expect(await again.dialog.getByRole('slider', { name: 'Columns' }).inputValue()).toBe('7');
  await again.close();

  const locked = await launch({ data: window.data, args: ['--play=link/adventure/9'] });
  expect([await locked.score(), await locked.page.getByRole('alert').textContent()]).toEqual([
    score,
    expect.stringContaining('Level 9 is still locked'),
  ]);
});

test.each(['finish', 'new'])('Zen ends with a result at %s, and no question', async (command) => {
  const window = await launch({ playthrough: begin(match3, { mode: 'zen' }) });
  await clickCells(window, ...bestSwap(await window.board()).swap);
  await window.menu(command);
  expect(await window.dialog.textContent()).toMatch(/^A good sitting.*You placed #1 in/);
});

test('on a dead board a hint shows a pair, says that a reshuffle is needed, and is free', async () => {
  const window = await launch({
    playthrough: gameOn('1 2 3 3 / 2 1 4 4', { mode: 'adventure', level: 1, shuffles: 1 }),
  });
  await window.page.waitForTimeout(1000);
  await window.menu('hint');
  await window.page.getByText('will need a reshuffle').waitFor();
  expect([await hintedCells(window), await window.page.locator('.badge').first().textContent()]).toEqual([
    [2, 3],
    '2',
  ]);
  await clickCells(window, 6, 7);
  expect(await hintedCells(window)).toEqual([2, 3]);
});

test('the combo count goes when the combo lapses', async () => {
  const window = await launch({ playthrough: gameOn('1 1 2 2', { mode: 'adventure', level: 1 }) });
  await playPairs(window, 1);
  expect(await window.fact('Combo')).toBe('1');
  await expect.poll(() => window.fact('Combo')).toBe('0');
});

test('a setting and a resize keep the chosen gem', async () => {
  const window = await launch({ playthrough: gemsOn('1 1 2 1') });
  await clickCells(window, 3);
  await window.page.keyboard.press('KeyM');
  await window.resize(950, 700);
  expect((await window.board()).selected).toEqual([3]);
  await clickCells(window, 2);
  expect(await window.score()).toBeGreaterThan(0);
});

test('undo comes back after a restart of the app', async () => {
  const window = await launch({ args: ['--play=link/relaxed'] });
  const first = await playPairs(window, 1);
  await playPairs(window, 1);
  await window.close();
  const again = await launch({ data: window.data });
  await again.menu('pause');
  await again.menu('undo');
  expect(await again.score()).toBe(first);
});

test('a Marathon from a higher level is ranked by itself', async () => {
  const window = await launch({ playthrough: begin(blocks, { mode: 'marathon', level: 15 }) });
  while ((await window.menuItem('pause')).enabled) await window.page.keyboard.press('Numpad0');
  await window.dialog.getByRole('button', { name: 'High scores' }).click();
  await window.dialog.getByRole('listitem').waitFor();
  expect(await window.dialog.getByRole('button', { pressed: true }).allTextContents()).toEqual([
    'Falling Blocks',
    'Marathon',
    'From level 15',
  ]);
});
