import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { link } from '../../src-core/games/link/game.ts';
import { levelOptions } from '../../src-core/games/link/levels.ts';
import { CHALLENGE, RELAXED } from '../../src-core/games/link/options.ts';
import type { State } from '../../src-core/games/link/state.ts';
import { gameOn } from '../core/link/boards.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { launch } from './support/launch.ts';
import { clickCells, hintedCells, playPairs } from './support/link.ts';

const banner = (window) => window.page.locator('.banner');
const button = (window, name: string | RegExp) => window.page.getByRole('button', { name, exact: true });
const savedState = async (window, mode: string): Promise<State> => {
  const read = () =>
    JSON.parse(readFileSync(join(window.data, `saves/link.${mode}.json`), 'utf8')).snapshot.state;
  await expect.poll(read).toBeDefined();
  return read();
};

test('the guide leads through pairs of no turn, one and two, and does not come back', async () => {
  const window = await launch();
  const { solution } = await savedState(window, 'classic');
  for (const [step, [words, score]] of (
    [
      ['Welcome', 10],
      ['may turn', 30],
      ['Twice', 70],
    ] as const
  ).entries()) {
    expect(await banner(window).textContent()).toContain(words);
    await clickCells(window, ...solution[step].map((tile) => tile - 1));
    expect(await window.score()).toBe(score);
  }
  for (const id of ['restart', 'new']) {
    await window.menu(id);
    await expect.poll(() => window.score()).toBe(0);
    expect(await banner(window).count()).toBe(0);
  }
});

test('the guide ends when the player goes their own way', async () => {
  const window = await launch();
  const { solution } = await savedState(window, 'classic');
  await clickCells(window, solution[9][0] - 1);
  expect([await banner(window).count(), (await window.board()).selected]).toEqual([0, [solution[9][0] - 1]]);
});

test('Home holds the clock and hides the board, and leads to the map and to a level', async () => {
  const window = await launch();
  await playPairs(window, 1);
  await window.menu('home');
  await button(window, /^Continue/).waitFor();
  expect([(await window.board()).cells, (await window.menuItem('hint')).enabled]).toEqual([[], false]);
  await button(window, /^Continue/).click();
  expect((await window.board()).cells).toHaveLength(80);
  await button(window, 'Home').click();
  await button(window, /^Adventure/).click();
  expect(await button(window, 'Level 2').isDisabled()).toBe(true);
  await button(window, 'Level 1').click();
  await expect.poll(() => banner(window).textContent()).toMatch(/Level 1.*Clear the board/);
  await playPairs(window);
  await window.dialog.getByText(/Achieved: A good start/).waitFor();
  await button(window, 'Map').click();
  await button(window, 'Level 2').click();
  await expect.poll(() => banner(window).textContent()).toContain('Stones never go');
});

test('hints alone win a level with every obstacle, of which the grid tells no more than the eye sees', async () => {
  const playthrough = begin(link, {
    ...levelOptions(69),
    columns: 8,
    rows: 6,
    kinds: 8,
    mode: 'relaxed',
    level: undefined,
    seconds: 0,
  });
  const { board, ice, hidden } = playthrough.state as State;
  const window = await launch({ playthrough, settings: { motion: 'reduced' } });
  const { cells, names } = await window.board();
  expect(cells.map((kind) => kind === -1)).toEqual(
    board.cells.map((tile) => tile === -1 || ice.includes(tile) || hidden.includes(tile)),
  );
  expect([names[hidden[0] - 1], (await window.menuItem('save-board')).enabled]).toEqual(['Face down', false]);
  await clickCells(window, hidden[0] - 1, ice[0] - 1);
  expect(await window.board()).toMatchObject({ selected: [hidden[0] - 1] });
  expect((await window.board()).cells[hidden[0] - 1]).toBeGreaterThan(0);
  for (let left = board.cells.filter((tile) => tile > 0).length; left > 0; left -= 2) {
    await window.page.keyboard.press('KeyH');
    await expect.poll(() => hintedCells(window)).toHaveLength(2);
    await clickCells(window, ...(await hintedCells(window)));
  }
  expect(await window.dialog.textContent()).toContain('You win');
});

test('a Challenge that is left between rounds goes on with what it had', async () => {
  const window = await launch({ playthrough: begin(link, { ...CHALLENGE, columns: 4, rows: 2, kinds: 4 }) });
  await playPairs(window);
  await window.dialog.getByText('Round 1 won').waitFor();
  const score = await window.score();
  await window.close();
  const again = await launch({ data: window.data });
  await button(again, 'Next round').click();
  expect([await again.score(), await again.page.locator('.badge').allTextContents()]).toEqual([
    score,
    ['4', '4'],
  ]);
  expect(await banner(again).textContent()).toContain('Round 2 of 13');
});

test('a game counts once through undo, a restart, its replay and a kill', async () => {
  const window = await launch({ playthrough: gameOn('1 1 2 2', { mode: 'relaxed', seconds: 0 }) });
  await playPairs(window, 1);
  await window.menu('undo');
  await playPairs(window);
  await window.dialog.waitFor();
  await window.menu('restart');
  await expect.poll(() => window.score()).toBe(0);
  await playPairs(window);
  await button(window, 'Watch replay').click();
  await window.page.waitForTimeout(1500);
  window.app.process().kill('SIGKILL');
  await window.app.waitForEvent('close');
  const again = await launch({ data: window.data });
  await again.menu('stats');
  await again.dialog.waitFor();
  expect((await again.page.locator('.figures dd').allTextContents()).slice(0, 5)).toEqual([
    '1',
    '1',
    '100%',
    '1',
    '1',
  ]);
});

test('own pictures are turned upright and copied small, and the files that cannot be are named', async () => {
  const window = await launch({ playthrough: begin(link, { ...RELAXED, kinds: 4 }) });
  const folder = scratchFolder();
  const painted = async (type: string, colours: string[]) =>
    Buffer.from(
      await window.page.evaluate(
        async ([mime, left, right]) => {
          const canvas = new OffscreenCanvas(900, 600);
          const brush = canvas.getContext('2d');
          for (const [index, fillStyle] of [left, right].entries())
            Object.assign(brush, { fillStyle }).fillRect(450 * index, 0, 450, 600);
          return [...new Uint8Array(await (await canvas.convertToBlob({ type: mime })).arrayBuffer())];
        },
        [type, ...colours],
      ),
    );
  const [jpeg, png] = [
    await painted('image/jpeg', ['#f00', '#00f']),
    await painted('image/png', ['#0f0', '#0f0']),
  ];
  // An Exif segment that says: turn a quarter clockwise.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const vast = Buffer.from(png);
  vast.writeUInt32BE(200_000, 16);
  const files = {
    'turned.jpg': Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]),
    'green.png': png,
    'green again.png': png,
    'text.webp': 'hello',
    'vast.png': vast,
    'heavy.png': Buffer.concat([png, Buffer.alloc(41 * 2 ** 20)]),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  await window.menu('settings');
  await window.dialog
    .locator('input[type=file]')
    .setInputFiles(Object.keys(files).map((name) => join(folder, name)));
  expect(await window.page.getByRole('alert').textContent()).toMatch(
    /text\.webp.*not a JPEG.*vast\.png.*100 megapixels.*heavy\.png.*40 MB/,
  );

  const copies = readdirSync(join(window.data, 'pictures')).map((name) =>
    join(window.data, 'pictures', name),
  );
  expect(copies.map((path) => statSync(path).size < 20_000)).toEqual([true, true]);
  const topRights = await window.page.evaluate(
    (all) =>
      Promise.all(
        all.map(async (bytes) => {
          const brush = new OffscreenCanvas(10, 10).getContext('2d');
          brush.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 10, 10);
          return brush.getImageData(8, 1, 1, 1).data.findIndex((value) => value > 200);
        }),
      ),
    copies.map((path) => [...readFileSync(path)]),
  );
  expect(new Set(topRights)).toEqual(new Set([0, 1]));
  await window.close();
  const names = new Set((await (await launch({ data: window.data })).board()).names);
  expect([names.size, names.has('Picture 1'), names.has('Picture 2')]).toEqual([4, true, true]);
});
