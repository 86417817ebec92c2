import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { link } from '../../src-core/games/link/game.ts';
import { RELAXED } from '../../src-core/games/link/options.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { fingers } from './support/hands.ts';
import { launch } from './support/launch.ts';
import { playPairs } from './support/link.ts';

const inWindow = (window, ...call) =>
  window.inMain(
    ({ BrowserWindow }, [name, ...args]) => BrowserWindow.getAllWindows()[0][name](...args),
    call,
  );

/** The buttons, bars and headings that stick out of the window, and that no scrolling brings into it. */
const outside = (window) =>
  window.page.evaluate(() => {
    const front = [...document.querySelectorAll('.app, .page, dialog')].at(-1);
    return [...front.querySelectorAll('button, [role=progressbar], h1, h2')].flatMap((element) => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      const whole = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return whole || element.closest('.body, .chapters') ? [] : [element.textContent || element.ariaLabel];
    });
  });

test.each([100, 150])('every screen is whole at 850×430, with text at %i%%', async (textSize) => {
  const window = await launch({
    playthrough: begin(link, { ...RELAXED, columns: 4, rows: 2, kinds: 4 }),
    settings: { textSize },
  });
  await inWindow(window, 'setContentSize', 850, 430);
  await expect.poll(() => window.page.evaluate(() => [innerWidth, innerHeight <= 430])).toEqual([850, true]);
  expect(await outside(window)).toEqual([]);
  await playPairs(window);
  await window.dialog.waitFor();
  for (const id of [
    'music',
    'stats',
    'scores',
    'settings',
    'keys',
    'rules',
    'about',
    'modes',
    'home',
    ...GAME_IDS.flatMap((game) => [`game:${game}`, 'modes']),
  ]) {
    await window.menu(id);
    await window.page.waitForTimeout(200);
    expect(await outside(window), id).toEqual([]);
  }
});

test('at 300% the window still fits the screen', async () => {
  const window = await launch({ args: ['--force-device-scale-factor=3'] });
  const { width, height, y } = await inWindow(window, 'getBounds');
  const area = await window.inMain(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect([width <= area.width, y + height <= area.height]).toEqual([true, true]);
});

test('a setting makes the text larger', async () => {
  const window = await launch();
  const size = () => window.page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  const before = await size();
  await window.menu('settings');
  await window.dialog.getByRole('slider', { name: 'Text size' }).fill('130');
  expect(await size()).toBeGreaterThan(1.2 * before);
});

test.each([
  [['setFullScreen', true], 'isFullScreen'],
  [['minimize'], 'isMinimized'],
])('a maximised window that is left by %s comes back, with its size', async (leave, left) => {
  const window = await launch();
  await window.resize(900, 640);
  await window.page.waitForTimeout(600);
  await inWindow(window, 'maximize');
  await expect.poll(() => inWindow(window, 'isMaximized')).toBe(true);
  await inWindow(window, ...leave);
  await expect.poll(() => inWindow(window, left)).toBe(true);
  await window.close();
  const again = await launch({ data: window.data });
  await expect.poll(() => inWindow(again, 'isMaximized')).toBe(true);
  await inWindow(again, 'unmaximize');
  await expect.poll(() => inWindow(again, 'getSize')).toEqual([900, 640]);
});

test('a large board zooms by keys, wheel and pinch; clicks stay true, and the view follows the cursor', async () => {
  const window = await launch({ playthrough: begin(link, { ...RELAXED, columns: 30, rows: 30 }) });
  const { page } = window;
  const pitch = async () =>
    (({ centres }) => Math.round(centres[1][0] - centres[0][0]))(await window.board());
  const whole = await pitch();
  await page.keyboard.press('Control+Equal');
  await page.keyboard.press('Control+Equal');
  expect(await pitch()).toBeGreaterThan(1.8 * whole);
  await page.mouse.click(...(await window.board()).centres[465]);
  expect((await window.board()).selected).toEqual([465]);
  const top = async () => (await window.board()).centres[0][1];
  const before = await top();
  await page.mouse.wheel(0, 100);
  await expect.poll(top).toBeCloseTo(before - 100, 0);
  await page.keyboard.press('ArrowUp');
  expect(await top()).toBeGreaterThan(40);
  await window.menu('zoom-fit');
  expect(await pitch()).toBe(whole);

  const touch = await fingers(window);
  await touch.down([350, 350], [450, 350]);
  await touch.move([300, 350], [500, 350]);
  await touch.up();
  await expect.poll(pitch).toBeGreaterThan(1.8 * whole);
});

test('Minesweeper is flagged by a long press, or in flag mode by a tap', async () => {
  const window = await launch({ args: ['--play=mines/expert'] });
  const touch = await fingers(window);
  const { centres, names: fresh } = await window.board();
  await touch.tap(centres[250]);
  await expect.poll(() => window.score()).toBeGreaterThan(0);
  const [opened, { names }] = [await window.score(), await window.board()];
  const [a, b] = [...names.keys()].filter((cell) => names[cell] === fresh[0]);
  const nameOf = async (cell: number) => (await window.board()).names[cell];
  await touch.down(centres[a]);
  await expect.poll(() => nameOf(a)).toMatch(/flag/i);
  await touch.up();
  await window.page.getByRole('button', { name: 'Flag mode' }).click();
  await touch.tap(centres[b]);
  await expect.poll(() => nameOf(b)).toMatch(/flag/i);
  expect([await nameOf(a), await window.score()]).toEqual([await nameOf(b), opened]);
});

test('Snake and Falling Blocks are played to their end by touch', async () => {
  const window = await launch({ args: ['--play=snake'] });
  const touch = await fingers(window);
  await window.painted();
  await touch.swipe([400, 400], 0, -80);
  await window.dialog.waitFor();
  await window.menu('game:blocks');
  await touch.tap([420, 300]);
  await touch.swipe([420, 300], -40, 0);
  for (let drops = 0; drops < 40 && (await window.dialog.count()) === 0; drops++)
    await touch.swipe([420, 200], 0, 200);
  await window.dialog.waitFor({ timeout: 5000 });
});

test('Ctrl+V opens a board from the clipboard, which can then be given a shift rule', async () => {
  const window = await launch();
  await window.inMain(({ clipboard }) => clipboard.writeText('board = [[51, 51, 62],\n [73, 73, 62]]'));
  await window.page.keyboard.press('Control+KeyV');
  await expect.poll(async () => (await window.board()).cells).toEqual([51, 51, 62, 73, 73, 62]);
  expect((await window.board()).names.filter((name) => /\d/.test(name))).toEqual([]);
  await window.menu('modes');
  await window.dialog.getByRole('button', { name: 'Left', exact: true }).click();
  await window.dialog.getByRole('button', { name: 'Start' }).click();
  await playPairs(window, 1);
  expect((await window.board()).cells.filter((_, cell) => cell % 3 === 2)).toContain(0);
});

test('Open starts where Save was, also after a new launch and with no Documents folder', async () => {
  const folder = scratchFolder();
  const asked = async (window, id: string) => {
    await window.inMain(
      ({ app, dialog }, filePath) => {
        const getPath = app.getPath.bind(app);
        app.getPath = (name) => (name === 'documents' ? JSON.parse('throws') : getPath(name));
        dialog.showSaveDialog = dialog.showOpenDialog = async (_, { defaultPath }) => (
          (globalThis.asked = defaultPath),
          { filePath, filePaths: [] }
        );
      },
      join(folder, 'board.txt'),
    );
    await window.menu(id);
    return expect.poll(() => window.inMain(() => globalThis.asked));
  };
  const window = await launch();
  await (await asked(window, 'save-board')).toMatch(/link-.*\.txt$/);
  await expect.poll(() => existsSync(join(folder, 'board.txt'))).toBe(true);
  await window.close();
  await (await asked(await launch({ data: window.data }), 'open')).toBe(folder);
});

test.each([
  ['a page that cannot be loaded is logged', 'fails', true],
  ['closing the window while its page loads is no error', 'closes', false],
])('%s', async (_, how, logged) => {
  const window = await launch();
  const log = join(window.data, 'errors.log');
  const read = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');
  const ended = window.app.waitForEvent('close');
  await window.inMain(({ BrowserWindow, protocol }, fails) => {
    const [one] = BrowserWindow.getAllWindows();
    protocol.unhandle('app');
    protocol.handle('app', () => (fails ? Response.error() : new Promise(() => one.destroy())));
    one.webContents.emit('render-process-gone', {}, { reason: 'killed', exitCode: 9 });
  }, how === 'fails');
  if (logged) {
    await expect.poll(read).toContain('did not load');
    await window.close();
  }
  await ended;
  expect(read().includes('ERR_')).toBe(logged);
});

test("the page's errors go to a log of limited size, whose folder Help opens", async () => {
  const window = await launch();
  await window.page.evaluate(() => {
    for (let count = 0; count < 300; count++) console.error('x'.repeat(5000));
    setTimeout(() => JSON.parse('the last'));
  });
  const read = (name: string) =>
    existsSync(join(window.data, name)) ? readFileSync(join(window.data, name), 'utf8') : '';
  await expect.poll(() => read('errors.log')).toContain('the last');
  expect(read('errors.log').length + read('errors.old.log').length).toBeLessThan(540_000);
  await expect.poll(() => window.errors.at(-1)).toContain('the last');
  window.errors.length = 0;
  await window.inMain(({ shell }) => (shell.openPath = async (path) => ((globalThis.opened = path), '')));
  await window.menu('data-folder');
  expect(await window.inMain(() => globalThis.opened)).toBe(window.data);
});
