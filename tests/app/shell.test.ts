import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { scratchFile, scratchFolder } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import { playPairs } from './support/link.ts';

const boundsOf = (window: GameWindow) =>
  window.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the next launch has the settings, the window and the game, paused', async () => {
  const window = await launch();
  await window.resize(900, 640);
  await window.menu('theme:light');
  const score = await playPairs(window, 3);
  const [{ cells }, bounds] = [await window.board(), await boundsOf(window)];
  await window.close();

  const again = await launch({ data: window.data });
  expect([await again.score(), (await again.board()).cells, await boundsOf(again)]).toEqual([
    score,
    [],
    bounds,
  ]);
  expect(await again.menuItem('theme:light')).toMatchObject({ checked: true });
  await again.menu('pause');
  expect((await again.board()).cells).toEqual(cells);
});

test('a busy main process is asked between its tasks, and every answer arrives', async () => {
  const window = await launch();
  await window.inMain(() => {
    setInterval(() => {
      for (let round = 0; round < 50; round++) globalThis.litter = Array.from({ length: 2000 }, () => ({}));
      globalThis.litter = undefined;
    }, 5);
  });
  for (let ask = 0; ask < 100; ask++) expect(await window.inMain(() => !globalThis.litter)).toBe(true);
});

test('a window remembered on a monitor that is gone opens on one that is there', async () => {
  const data = scratchFolder();
  const place = { x: 9000, y: -9000, width: 900, height: 640, maximized: false };
  writeFileSync(join(data, 'window.json'), JSON.stringify({ format: 1, place }));
  const window = await launch({ data });
  const area = await window.inMain(({ screen }) => screen.getPrimaryDisplay().bounds);
  const { x, y } = await boundsOf(window);
  expect([x >= 0 && x + 800 < area.width, y >= 0 && y < 100]).toEqual([true, true]);
});

test('a second launch hands its file to the first window and brings it forward', async () => {
  const window = await launch();
  await window.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
  const { executable, switches } = findRuntime();
  const second = spawnSync(
    executable,
    [
      ...switches,
      `--user-data-dir=${window.data}`,
      '--lan-address=127.0.0.1',
      ROOT,
      scratchFile('b.txt', '3 3'),
    ],
    { timeout: 20_000 },
  );
  expect(second.status).toBe(0);
  const minimised = () =>
    window.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((one) => one.isMinimized()));
  await expect.poll(minimised).toEqual([false]);
  await expect.poll(async () => (await window.board()).cells).toEqual([3, 3]);
});

test('each game keeps its own game in progress', async () => {
  const window = await launch();
  const score = await playPairs(window, 2);
  for (const id of GAME_IDS.toReversed()) {
    await window.menu(`game:${id}`);
    await expect.poll(() => window.score()).toBe(id === 'link' ? score : 0);
  }
  expect(await window.menuItem('pause')).toMatchObject({ label: 'Res&ume' });
});

test('what is asked for while a game is on its way is done in that game', async () => {
  const window = await launch();
  await window.inMain(({ Menu }) => {
    for (const id of ['game:snake', 'settings']) Menu.getApplicationMenu().getMenuItemById(id).click();
  });
  await window.page.locator('[data-game=snake]').waitFor();
  await window.painted();
  expect(await window.dialog.getByRole('group', { name: 'Skin' }).count()).toBe(1);
});

// Only Linux takes its language from the environment.
test.runIf(process.platform === 'linux')(
  'the language follows the system, and switches at once',
  async () => {
    const window = await launch({ env: { LANGUAGE: 'zh_CN' }, settings: { language: 'system' } });
    const words = async () => [
      await window.page.title(),
      (await window.menuItem('shuffle')).label,
      (await window.board()).names[0],
    ];
    expect(await words()).toEqual(['连连看', '重排(&R)', expect.stringMatching(/^\p{Script=Han}+$/u)]);
    await window.menu('language:en');
    await expect.poll(words).toEqual(['Lianlian', '&Reshuffle', expect.stringMatching(/^[a-z]+$/i)]);
  },
);

test('a dialog holds the clock and hides the board, without pausing or changing the menu', async () => {
  const window = await launch();
  await playPairs(window, 1);
  await window.menu('about');
  const seconds = await window.secondsLeft();
  await window.dialog.getByText('konva', { exact: false }).first().waitFor();
  await window.page.waitForTimeout(2100);
  expect([await window.secondsLeft(), await window.menuItem('pause')]).toMatchObject([
    seconds,
    { label: '&Pause', enabled: true },
  ]);
  expect((await window.board()).cells).toEqual([]);
  await window.page.keyboard.press('Escape');
  await expect.poll(() => window.secondsLeft()).toBeLessThan(seconds);
});

test('a key is rebound by pressing it; a clash is shown; menus, Help and the next launch follow; defaults come back', async () => {
  const window = await launch();
  const openKeys = async (on: GameWindow) => {
    await on.menu('keys');
    await on.dialog.getByRole('button', { name: 'General' }).click();
  };
  const row = window.dialog.getByRole('group', { name: 'Pause' });
  const rebind = async (key: string) => {
    await row.getByRole('button').first().click();
    await window.page.keyboard.press(key);
  };
  await openKeys(window);
  await rebind('KeyH');
  expect(await row.textContent()).toContain('Clashes with Hint');
  await rebind('Control+KeyJ');
  expect(await row.textContent()).not.toContain('Clashes');
  await expect.poll(() => window.menuItem('pause')).toMatchObject({ accelerator: 'CmdOrCtrl+J' });
  await window.menu('rules');
  expect(await window.dialog.textContent()).toMatch(/Pause(Ctrl\+|⌘)J/);
  await window.close();

  const again = await launch({ data: window.data });
  const cellsAfter = async (key: string) => (
    await again.page.keyboard.press(key),
    (await again.board()).cells.length
  );
  expect([await cellsAfter('KeyP'), await cellsAfter('Control+KeyJ')]).toEqual([80, 0]);
  await openKeys(again);
  await again.dialog.getByRole('button', { name: 'Restore defaults' }).click();
  await expect.poll(() => again.menuItem('pause')).toMatchObject({ accelerator: 'P' });
});

test.each([1.25, 1.5, 2])(
  'at a display scale of %d the canvas has a pixel for each of the screen, and cells lie on their tiles',
  async (scale) => {
    const window = await launch({ args: [`--force-device-scale-factor=${scale}`] });
    const { centres } = await window.board();
    const canvas = window.page.locator('.board canvas');
    const spare = await canvas.evaluate(
      (element: HTMLCanvasElement) =>
        element.width - element.getBoundingClientRect().width * devicePixelRatio,
    );
    expect(Math.abs(spare)).toBeLessThanOrEqual(0.5);
    await window.page.mouse.click(...centres[79]);
    expect((await window.board()).selected).toEqual([79]);
  },
);

test('at 800 by 600, nothing in the panel of any game is cut off, in either language', async () => {
  const window = await launch();
  await window.resize(800, 600);
  for (const id of GAME_IDS) {
    await window.menu(`game:${id}`);
    for (const language of ['zh', 'en']) {
      await window.menu(`language:${language}`);
      const cut = await window.page.evaluate(() =>
        [...document.querySelectorAll('html, .panel, .panel .details, .footer')]
          .filter(
            (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
          )
          .map((part) => part.className),
      );
      expect(cut, `${id} ${language}`).toEqual([]);
    }
  }
});

test('the page is sandboxed, cannot leave or open windows, and the app makes no network request', async () => {
  const log = join(scratchFolder(), 'net.json');
  const window = await launch({ args: [`--log-net-log=${log}`] });
  const { page } = window;
  await playPairs(window, 1);
  const address = page.url();
  expect(
    await page.evaluate(`[typeof require, typeof process, open('${address}'), Notification.permission]`),
  ).toEqual(['undefined', 'undefined', null, 'denied']);
  await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'document.title = "ran"' }),
    );
    location.href = '/elsewhere.html';
  });
  await page.waitForTimeout(300);
  expect([page.url(), await page.evaluate('document.title')]).toEqual([address, 'Lianlian']);
  expect(window.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  await expect(page.evaluate(`lianlian.request('loadReplay', '../settings')`)).rejects.toThrow(
    /Invalid format/,
  );
  await window.close();
  const events = readFileSync(log, 'utf8').split('"events"')[1];
  expect(events).not.toMatch(/"(url|host)":"(https?|wss?):/);
});

test('effects and music reach the output, and each falls silent when turned off', async () => {
  const window = await launch({ settings: { music: false } });
  const { page } = window;
  await page.addInitScript(`
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) connect.call(this, (window.meter = new AnalyserNode(to.context, { fftSize: 32768 })));
      return connect.call(this, to);
    };`);
  await page.reload();
  await expect.poll(() => page.evaluate(() => 'meter' in globalThis)).toBe(true);
  const peak = () =>
    page.evaluate<number>(
      `{ const wave = new Float32Array(32768); meter.getFloatTimeDomainData(wave); Math.max(...wave); }`,
    );
  await playPairs(window, 1);
  await expect.poll(peak).toBeGreaterThan(0.02);
  await window.menu('effects');
  await expect.poll(peak).toBeLessThan(0.001);
  await playPairs(window, 1);
  await page.waitForTimeout(300);
  expect(await peak()).toBeLessThan(0.001);
  await window.menu('music');
  await expect.poll(peak).toBeGreaterThan(0.01);
});

test('going to and fro builds no new menu bar and paints no new backdrop, and the ticks stay true', async () => {
  const window = await launch();
  const backdrops = new Set();
  const noteBar = () =>
    window.inMain(({ Menu }) => (globalThis.bars ??= new Set()).add(Menu.getApplicationMenu()).size);
  const counts = [];
  for (const music of [false, true, false]) {
    await window.menu('music');
    for (const game of ['mines', 'link']) {
      await window.menu(`game:${game}`);
      await window.page.locator(`.app[data-game=${game}]`).waitFor();
      await expect
        .poll(() => window.inMain(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('rewind') !== null))
        .toBe(game === 'link');
      expect([
        (await window.menuItem(`game:${game}`)).checked,
        (await window.menuItem('music')).checked,
      ]).toEqual([true, music]);
      counts.push(await noteBar());
    }
    backdrops.add(await window.page.locator('.scenery > img').getAttribute('src'));
  }
  expect([counts.at(-1), backdrops.size]).toEqual([2, 1]);
});

test('once the player has settled in another game, the main process gives its garbage back, and play goes on', async () => {
  const window = await launch();
  await window.inMain(() => {
    const { PerformanceObserver, constants } = process.getBuiltinModule('node:perf_hooks');
    const flags = [];
    new PerformanceObserver((list) =>
      flags.push(...list.getEntries().map(({ detail }) => detail.flags)),
    ).observe({
      type: 'gc',
    });
    globalThis.collected = () =>
      flags.some((one) => one & constants.NODE_PERFORMANCE_GC_FLAGS_ALL_AVAILABLE_GARBAGE);
  });
  const collected = () => window.inMain(() => globalThis.collected());
  await window.menu('game:mines');
  await window.menu('game:link');
  await expect.poll(collected, { timeout: 30_000, interval: 500 }).toBe(true);
  expect(await playPairs(window, 1)).toBeGreaterThan(0);
});
