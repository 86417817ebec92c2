import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealer } from '../../src-core/games/mines/dealer.ts';
import { neededClicks } from '../../src-core/games/mines/field.ts';
import { mines } from '../../src-core/games/mines/game.ts';
import type { State } from '../../src-core/games/mines/state.ts';
import { custom, playField } from '../core/mines/fields.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { SAMPLES } from '../support/paths.ts';
import type { GameWindow } from '../support/window.ts';
import { fingers } from './support/hands.ts';
import { launch } from './support/launch.ts';

const FIELD = `
  @...*.
  ......
  ..*...
  .....*`;

async function resume(settings = {}) {
  const window = await launch({ playthrough: playField(FIELD), settings });
  await window.menu('pause');
  return window;
}

const names = async (window: GameWindow, ...cells: number[]) => {
  const board = await window.board();
  return cells.map((cell) => board.names[cell]);
};

async function click(window: GameWindow, cell: number, button: 'left' | 'right' | 'middle' = 'left') {
  await window.page.mouse.click(...(await window.board()).centres[cell], { button });
}

/** Of `FIELD`. */
async function clickFace(window: GameWindow) {
  const { centres } = await window.board();
  const cell = centres[1][0] - centres[0][0];
  await window.page.mouse.click((centres[2][0] + centres[3][0]) / 2, centres[0][1] - cell * 1.1);
}

test.each(['mouse', 'finger'])(
  'a double click on Resume, by %s, opens no cell beneath it, and the next click does',
  async (by) => {
    const covered = ['@.*......', '..*......', '***......', ...Array(6).fill('.*..*..*.')].join('\n');
    const window = await launch({ playthrough: playField(covered) });
    const { page } = window;
    const { x, y, width, height } = await page.locator('.curtain button').boundingBox();
    const point = [x + width / 2, y + height / 2] as const;
    const touch = await fingers(window);
    const uncovered = async () => (await window.board()).names.filter((name) => name !== 'Covered').length;
    const resumed = () => page.locator('.curtain').waitFor({ state: 'detached' });
    if (by === 'mouse') {
      await page.mouse.click(...point);
      await resumed();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    } else await touch.doubleTap(point, resumed);
    expect(await uncovered()).toBe(4);
    await (by === 'mouse' ? page.mouse.click(...point) : touch.tap(point));
    expect(await uncovered()).toBeGreaterThan(4);
  },
);

test('hints alone win a first game, which is then marked', async () => {
  const window = await launch({ settings: { game: 'mines' } });
  expect((await window.board()).names).toEqual(Array(81).fill('Covered'));
  await click(window, 40);
  while ((await window.score()) < 71) {
    await window.page.keyboard.press('KeyH');
    const board = await window.board();
    expect(await window.page.getByRole('status').textContent()).toContain('so the ticked cell is safe');
    await window.page.mouse.click(...board.centres[board.names.indexOf('Covered, hinted as safe')]);
  }
  expect((await window.board()).names.filter((name) => name === 'Flag')).toHaveLength(10);
  expect(await window.dialog.textContent()).toMatch(
    /\d:\d\d\.\d\d.*Used hints.*3BV\/s.*Efficiency.*You placed #1/,
  );
});

test('every way to chord works, and a wrong flag loses', async () => {
  const window = await resume();
  const { mouse } = window.page;
  const { centres } = await window.board();
  const both = async (cell: number, ...releases: ('left' | 'right')[]) => {
    await mouse.move(...centres[cell]);
    for (const button of ['left', 'right'] as const) await mouse.down({ button });
    for (const button of releases) await mouse.up({ button });
  };
  await both(15, 'right', 'left');
  await click(window, 13);
  expect(await window.score()).toBe(12);

  await click(window, 14, 'right');
  await both(13, 'left', 'right');
  await both(8, 'right', 'left');
  expect(await names(window, 14, 20, 15, 21)).toEqual(['Flag', '1', '1', 'Covered']);
  await click(window, 20, 'middle');
  expect(await names(window, 21)).toEqual(['1']);

  await click(window, 10, 'right');
  await click(window, 3);
  expect(await names(window, 4, 10, 14, 23)).toEqual([
    'Exploded mine',
    'Wrong flag, hinted as safe',
    'Flag',
    'Mine',
  ]);
  expect(await window.dialog.textContent()).toContain('You hit a mine');
});

test('a held cell looks pressed, the keys play, and the face starts anew', async () => {
  const window = await resume({ 'mines.questionMarks': true });
  const { page } = window;
  const { centres } = await window.board();
  const look = async () => {
    await window.painted();
    return page.locator('.stage canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y]) =>
        canvas
          .getContext('2d')
          .getImageData(x * devicePixelRatio, (y - canvas.getBoundingClientRect().y) * devicePixelRatio, 1, 1)
          .data.join(),
      centres[4],
    );
  };
  await page.mouse.move(...centres[4]);
  const resting = await look();
  await page.mouse.down();
  expect(await look()).not.toEqual(resting);
  await page.mouse.move(1, 1);
  await page.mouse.up();

  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('s s d d f a Space d d f f');
  expect(await names(window, 4, 14, 15, 20)).toEqual(['Covered', 'Flag', 'Question mark', '1']);

  await clickFace(window);
  await expect.poll(() => window.score()).toBe(0);
});

test('a hard field is dealt off the main thread', async () => {
  const [playthrough, first] = [begin(mines, custom(50, 30, 800)), 775];
  expect(dealer({ ...playthrough.state, waiting: [first] })).toBeUndefined();
  const window = await launch({ playthrough });
  await click(window, first);
  await expect.poll(() => window.score()).toBeGreaterThan(0);
});

test('the player decides when no field without guessing is found', async () => {
  const window = await launch({ playthrough: begin(mines, custom(10, 2, 3)) });
  await click(window, 0);
  await window.page.getByRole('button', { name: 'Play a random one' }).click();
  await expect.poll(() => window.fact('Field')).toBe('Random\u00A0· unranked');
  expect(await names(window, 0)).toEqual(['Empty']);
});

test('the buttons beside the sliders move by one, and stop at the ends', async () => {
  const window = await launch({ playthrough: begin(mines, custom(5, 4, 10)) });
  await window.menu('modes');
  for (const name of ['One mine more', 'One mine more', 'One row fewer', 'One column more', 'Start'])
    await window.dialog.getByRole('button', { name, exact: true }).click();
  await expect.poll(() => window.fact('Size')).toBe('6×4');
  expect(await window.fact('Mines left')).toBe('11');
});

test('a loss is explained beside the field at every size, and the face works while it is on show', async () => {
  const window = await resume({ textSize: 150 });
  const { page, dialog } = window;
  await click(window, 14);
  expect(await dialog.textContent()).toMatch(
    /Row \d, column \d could be deduced.*so the ticked cell is safe/,
  );
  expect((await window.board()).names).toContain('Covered, hinted as safe');
  for (const size of [
    [800, 460],
    [900, 900],
    [1100, 760],
  ] as const) {
    await window.resize(size[0], size[1]);
    const [field, result] = await Promise.all(
      [page.locator('.board'), dialog].map((one) => one.boundingBox()),
    );
    expect(result.x).toBeGreaterThanOrEqual(field.x + field.width - 0.5);
  }
  expect(await dialog.evaluate((element) => element.matches(':modal'))).toBe(false);
  await clickFace(window);
  await expect.poll(() => window.score()).toBe(0);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a loss that took a guess says so, and Esc leaves the field on show', async () => {
  const window = await launch({ playthrough: playField('@..* ....') });
  await window.menu('pause');
  await click(window, 3);
  expect(await window.dialog.textContent()).toContain('No cell could have been deduced');
  await window.page.keyboard.press('Escape');
  await window.page.getByRole('button', { name: 'Result' }).click();
  await window.dialog.waitFor();
});

test('the time by the face runs with no input, and F2 gives a long game up with no question', async () => {
  const playthrough = playField(FIELD);
  playthrough.advance(300_000);
  const window = await launch({ playthrough });
  await window.menu('pause');
  const picture = () =>
    window.page.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(async () => (await picture()) === first, { timeout: 5000 }).toBe(false);
  await window.page.keyboard.press('F2');
  await expect.poll(() => window.score()).toBe(0);
});

test("the top ten shows 3BV and 3BV/s, beside a released version's row", async () => {
  const data = scratchFolder();
  cpSync(join(SAMPLES, 'format-1'), data, { recursive: true });
  const playthrough = begin(mines, mines.defaults, 5);
  playthrough.play({ type: 'open', cell: 40 });
  playthrough.advance(20_000);
  const { field } = playthrough.state as State;
  const clicks = neededClicks(field);
  for (const cell of clicks.slice(0, -1)) playthrough.play({ type: 'open', cell });
  const window = await launch({ data, playthrough, settings: { language: 'en' } });
  await window.menu('pause');
  await click(window, clicks.at(-1));
  await window.dialog.getByRole('button', { name: 'High scores' }).click();
  const [won, released] = await window.dialog.getByRole('listitem').allTextContents();
  const [, work, rate, seconds] = /3BV (\d+)3BV\/s (\d\.\d\d)0:(\d\d\.\d\d)/.exec(won).map(Number);
  expect(work).toBe(clicks.length);
  expect(rate).toBeCloseTo(work / seconds, 1);
  expect(released).toMatch(/3BV \d+3BV\/s \d\.\d\d0:13\.31/);
});

test('a custom size is typed, and what does not fit is brought within the limits', async () => {
  const window = await launch({ playthrough: begin(mines, custom(16, 16, 99)) });
  const { keyboard } = window.page;
  const fields = window.dialog.getByRole('textbox');
  const values = () => fields.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  await window.menu('modes');
  await fields.first().click();
  await keyboard.type('999');
  await keyboard.press('Tab');
  await keyboard.type('x1');
  expect(await values()).toEqual(['50', '1', '99']);
  await keyboard.press('Shift+Tab');
  await keyboard.type('24');
  expect(await values()).toEqual(['24', '4', '87']);
  await keyboard.press('Tab');
  await keyboard.insertText('２０');
  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await expect.poll(() => window.fact('Size')).toBe('24×21');
  expect(await window.fact('Mines left')).toBe('99');
});
