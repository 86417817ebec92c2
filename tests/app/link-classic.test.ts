import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../src-core/games/link/board.ts';
import { link } from '../../src-core/games/link/game.ts';
import { gameOn } from '../core/link/boards.ts';
import { begin } from '../support/bots.ts';
import { launch } from './support/launch.ts';
import { clickCells, hintedCells, playPairs, wayToClear } from './support/link.ts';

const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);

test('the first launch is a dealt Classic game, and a whole one clicked with no delay gives the exact score', async () => {
  const window = await launch();
  const { page } = window;
  const board = await window.board();
  expect([board.columns, board.rows, await window.secondsLeft()]).toEqual([10, 8, 120]);
  expect(sorted(board.cells)).toEqual(Array.from({ length: 80 }, (_, index) => 1 + (index >> 2)));

  // Every event is sent before the first is answered, and each vanishing tile is clicked once more.
  const pairs = wayToClear(board);
  const input = await page.context().newCDPSession(page);
  const clicks = pairs.flatMap(({ cells: [a, b] }) => [a, b, b, a]).map((cell) => board.centres[cell]);
  await Promise.all(
    clicks.flatMap(([x, y]) =>
      (['mousePressed', 'mouseReleased'] as const).map((type) =>
        input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 }),
      ),
    ),
  );
  const score = pairs.reduce((sum, { points }) => sum + points, 0);
  expect(await window.score()).toBe(score);
  expect(await window.board()).toMatchObject({ cells: Array(80).fill(0), selected: [] });

  await window.dialog.getByRole('textbox').fill('<b>小明</b>');
  await page.keyboard.press('Enter');
  await expect.poll(() => window.fact('Round')).toBe('2');
  expect([await window.score(), await window.secondsLeft()]).toEqual([score, 110]);
  await window.menu('scores');
  expect(await window.dialog.getByRole('listitem').textContent()).toContain(`1<b>小明</b>${score}`);
});

test('the clock stops at a win', async () => {
  const window = await launch({ playthrough: gameOn('1 1') });
  await playPairs(window);
  await window.dialog.waitFor();
  await window.page.keyboard.press('Escape');
  const seconds = await window.secondsLeft();
  await window.page.waitForTimeout(2100);
  expect(await window.secondsLeft()).toBe(seconds);
  await window.page.getByRole('button', { name: 'Next round' }).click();
  await expect.poll(() => window.fact('Round')).toBe('2');
});

test('running out of time ends the game', async () => {
  const window = await launch({ playthrough: gameOn('1 1 2 2', { seconds: 2 }) });
  await playPairs(window, 1);
  expect(await window.dialog.textContent()).toContain('Time is up');
  expect([await window.secondsLeft(), (await window.menuItem('pause')).enabled]).toEqual([0, false]);
});

test('Restart brings back the deal and the whole time, and asks first only if over 30 s would be lost', async () => {
  const playthrough = begin(link);
  const dealt = kindsOf(playthrough.state).cells;
  playthrough.play({ type: 'choose', tile: 1 });
  playthrough.advance(31_000);
  const window = await launch({ playthrough });
  await window.menu('restart');
  await window.dialog.getByText('Give up the').waitFor();
  await window.page.keyboard.press('Enter');
  expect([await window.dialog.count(), await window.secondsLeft()]).toEqual([0, 89]);
  await window.menu('restart');
  await window.dialog.getByRole('button', { name: 'Yes, give up' }).click();
  await expect.poll(() => window.secondsLeft()).toBe(120);
  await playPairs(window, 2);
  await window.menu('restart');
  await expect.poll(async () => (await window.board()).cells).toEqual(dealt);
  expect([await window.score(), await window.secondsLeft()]).toEqual([0, 120]);
});

test('a round has three hints, and a dead end reshuffles with a notice', async () => {
  const window = await launch({ playthrough: begin(link) });
  for (let hint = 1; hint <= 3; hint++) {
    await window.menu('hint');
    await clickCells(window, ...(await hintedCells(window)));
    expect(await window.fact('Tiles left')).toBe(String(80 - 2 * hint));
  }
  await expect.poll(() => window.menuItem('hint')).toMatchObject({ enabled: false });
  await window.close();

  const stuck = await launch({ playthrough: gameOn('1 2 3 / 2 1 3') });
  await clickCells(stuck, 2, 5);
  await stuck.page.getByRole('status').getByText('reshuffled').waitFor();
  expect(wayToClear(await stuck.board())).toHaveLength(2);
});

test('it plays by keyboard alone', async () => {
  const window = await launch({ playthrough: gameOn('1 2 2 / 3 3 1') });
  for (const key of ['ArrowRight', 'Space', 'ArrowRight', 'Enter', 'ArrowDown', 'Space'])
    await window.page.keyboard.press(key);
  expect(await window.board()).toMatchObject({ cells: [1, 0, 0, 3, 3, 1], selected: [5] });
  const focused = () =>
    window.page.evaluate(() => document.activeElement.getAttribute('aria-activedescendant'));
  expect(await focused()).toBe('cell-5');
});

describe('pause', () => {
  test('stops the clock, hides the tiles and takes no board input', async () => {
    const window = await launch();
    await playPairs(window, 1);
    const board = await window.board();
    await window.page.keyboard.press('KeyP');
    const seconds = await window.secondsLeft();
    expect((await window.board()).cells).toEqual([]);
    const inked = () =>
      window.page
        .locator('.board canvas')
        .evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        );
    expect(await inked()).toBe(false);
    await window.page.mouse.click(...board.centres[board.cells.findIndex(Boolean)]);
    await window.page.keyboard.press('KeyR');
    await window.page.waitForTimeout(2100);
    expect(await window.secondsLeft()).toBe(seconds);
    expect(await window.menuItem('pause')).toMatchObject({ label: 'Res&ume' });
    expect(await window.menuItem('shuffle')).toMatchObject({ enabled: false });
    await window.page.getByRole('button', { name: 'Resume' }).first().click();
    expect([await window.board(), await inked()]).toEqual([board, true]);
  });

  test('follows minimising, losing the focus, sleep and screen lock', async () => {
    const window = await launch();
    await playPairs(window, 1);
    const absences = [
      () => window.inMain(({ powerMonitor }) => powerMonitor.emit('suspend')),
      () => window.inMain(({ powerMonitor }) => powerMonitor.emit('lock-screen')),
      () => window.blur(),
      () => window.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize()),
    ];
    for (const [index, leave] of absences.entries()) {
      if (index > 0) await window.menu('pause');
      await expect.poll(() => window.menuItem('pause')).toMatchObject({ label: '&Pause' });
      await leave();
      await expect.poll(() => window.menuItem('pause')).toMatchObject({ label: 'Res&ume' });
    }
  });
});

// xdotool drives X11; Windows and macOS have menu bars of their own.
test.runIf(process.platform === 'linux')(
  'the real menu bar pauses and reshuffles, and holds the clock and hides the board while open',
  async () => {
    const window = await launch();
    const press = async (...keys: string[]) => {
      for (const key of keys) {
        execFileSync('xdotool', ['key', key]);
        await window.page.waitForTimeout(500);
      }
    };
    await playPairs(window, 3);
    const before = (await window.board()).cells;

    await press('alt+g');
    const seconds = await window.secondsLeft();
    await window.page.waitForTimeout(2100);
    expect([await window.secondsLeft(), (await window.board()).cells]).toEqual([seconds, []]);
    await press('p');
    await window.page.getByText('Paused').waitFor();
    await press('alt+g', 'u');
    await expect.poll(async () => (await window.board()).cells).toEqual(before);

    await press('alt+g', 'r');
    await expect.poll(async () => (await window.board()).cells).not.toEqual(before);
    const after = (await window.board()).cells;
    expect([after.map(Boolean), sorted(after)]).toEqual([before.map(Boolean), sorted(before)]);
    await expect.poll(() => window.secondsLeft()).toBeLessThan(seconds - 1);

    await press('alt+g', 'h');
    await expect.poll(() => hintedCells(window)).toHaveLength(2);

    // A key that the menu shows acts once, not once for the menu and once for the page.
    await press('p');
    expect((await window.board()).cells).toEqual([]);
  },
);

test('the canvas is not redrawn while nothing on it moves, though the clock runs', async () => {
  const window = await launch();
  const frames = await window.countFrames();
  await playPairs(window, 1);
  await window.page.waitForTimeout(1200);
  const [drawn, seconds] = [await frames(), await window.secondsLeft()];
  await expect.poll(() => window.secondsLeft()).toBeLessThan(seconds - 1);
  expect([drawn > 0, await frames()]).toEqual([true, drawn]);
});

test('a run that is given up in a later round keeps all its points in the top ten', async () => {
  const window = await launch({ playthrough: gameOn('1 1 2 2') });
  await playPairs(window);
  await window.dialog.getByRole('button', { name: 'Next round' }).click();
  await playPairs(window, 1);
  await window.menu('new');
  await expect.poll(() => window.score()).toBe(0);
  await window.menu('scores');
  expect(await window.dialog.getByRole('listitem').locator('strong').allTextContents()).toEqual(['30']);
});

test('no key meant for the game edits the name; a key of its own does, and Space goes on', async () => {
  const window = await launch({ playthrough: gameOn('1 1'), settings: { playerName: 'Mei' } });
  const { keyboard } = window.page;
  const name = window.dialog.getByRole('textbox');
  for (const key of ['Space', 'ArrowRight']) await keyboard.press(key);
  await keyboard.down('Space');
  while ((await window.dialog.count()) === 0) await keyboard.down('Space');
  for (let repeats = 0; repeats < 5; repeats++) await keyboard.down('Space');
  await keyboard.up('Space');
  await keyboard.press('KeyW');
  await keyboard.insertText('我');
  await window.dialog.getByRole('button', { name: 'High scores' }).click();
  await keyboard.press('Escape');
  expect(await name.inputValue()).toBe('Mei');

  await keyboard.press('F3');
  await keyboard.type('a w');
  expect(await name.inputValue()).toBe('a w');
  await keyboard.press('Escape');
  await window.page.waitForTimeout(500);
  await keyboard.press('Space');
  await expect.poll(() => window.fact('Round')).toBe('2');
});
