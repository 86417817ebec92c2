import { expect, test } from 'vitest';
import { link } from '../../src-core/games/link/game.ts';
import { RELAXED } from '../../src-core/games/link/options.ts';
import { gameOn } from '../core/link/boards.ts';
import { begin } from '../support/bots.ts';
import { launch } from './support/launch.ts';
import { clickCells, hintedCells, playPairs } from './support/link.ts';

const relaxed = (picture: string, shift = 'none') => gameOn(picture, { mode: 'relaxed', seconds: 0, shift });

async function chooseMode(window, name: string) {
  await window.menu('modes');
  await window.dialog.getByRole('button', { name, exact: true }).click();
}
const start = (window) => window.dialog.getByRole('button', { name: 'Start' }).click();

test('hints alone clear a shifting board, and the score is marked', async () => {
  const window = await launch({
    playthrough: begin(link, { ...RELAXED, columns: 6, rows: 4, kinds: 12, shift: 'inward' }),
  });
  for (let pair = 0; pair < 12; pair++) {
    await window.page.keyboard.press('KeyH');
    await window.page.waitForTimeout(220);
    await clickCells(window, ...(await hintedCells(window)));
  }
  expect(await window.dialog.textContent()).toMatch(/You win.*Used hints/);
});

test('a click means the tile drawn under the pointer, and a chosen tile stays chosen as it slides', async () => {
  const window = await launch({ playthrough: relaxed('1 1 2 3 4 4 3 2', 'left') });
  const { centres } = await window.board();
  // Within one task no frame is drawn, so the third press is on a tile that has yet to set off from cell 2.
  await window.page.evaluate(
    (points) => {
      const board = document.querySelector('.board');
      for (const [clientX, clientY] of points) {
        board.dispatchEvent(
          new PointerEvent('pointerdown', {
            clientX,
            clientY,
            buttons: 1,
            isPrimary: true,
            pointerId: 1,
            bubbles: true,
          }),
        );
      }
    },
    centres.slice(0, 3),
  );
  expect(await window.board()).toMatchObject({ cells: [2, 3, 4, 4, 3, 2, 0, 0], selected: [0] });
});

test('Relaxed shows when the board is dead, says so for a hint, and rewinds to the last winnable position', async () => {
  // Pairing the two 1s on the left leaves 1 and 2 crossed.
  const window = await launch({ playthrough: relaxed('1 1 2 3 3 / 1 2 1 4 4') });
  const verdict = () => window.fact('Can be won');
  await expect.poll(verdict).toContain('Yes');
  await clickCells(window, 3, 4);
  const winnable = (await window.board()).cells;
  await clickCells(window, 0, 5, 8, 9);
  await expect.poll(verdict).toContain('No');
  await window.menu('hint');
  await window.page.getByText('can no longer be won').waitFor();
  expect(await window.dialog.count()).toBe(0);

  await window.menu('rewind');
  await expect.poll(async () => (await window.board()).cells).toEqual(winnable);
  expect(await verdict()).toContain('Yes');
  await window.menu('redo');
  await expect.poll(verdict).toContain('No');
  await window.menu('undo');
  await playPairs(window);
  expect(await window.dialog.textContent()).toContain('Used undo');
});

test('a win in Adventure earns stars and opens the next level, also after a restart of the app', async () => {
  const window = await launch();
  await chooseMode(window, 'Adventure');
  expect(await window.dialog.getByRole('button', { name: 'Level 2', exact: true }).isDisabled()).toBe(true);
  await start(window);
  await playPairs(window);
  await window.dialog.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await window.close();

  const again = await launch({ data: window.data });
  await again.page.getByRole('button', { name: /Adventure\s· Level 2/ }).waitFor();
  await again.menu('modes');
  await again.dialog.waitFor();
  expect(await again.dialog.getByRole('button', { name: /^Level [23]$/, disabled: true }).count()).toBe(1);
});

test("clearing the day's deal starts a streak", async () => {
  const date = new Date().toLocaleDateString('sv');
  const window = await launch({ playthrough: gameOn('1 1', { mode: 'daily', date }) });
  await playPairs(window);
  expect(await window.dialog.textContent()).toContain('Days in a row1');
  await window.menu('modes');
  await window.dialog.getByRole('button', { name: `${date}, cleared` }).waitFor();
});

test('Custom offers only what can be dealt, and an odd board leaves its centre empty', async () => {
  const window = await launch();
  await chooseMode(window, 'Custom');
  const slider = (name: string) => window.dialog.getByRole('slider', { name });
  await slider('Columns').fill('3');
  await slider('Rows').fill('3');
  expect(await slider('Kinds').getAttribute('max')).toBe('4');
  await slider('Rows').fill('30');
  expect(await slider('Kinds').inputValue()).toBe('20');
  await slider('Rows').fill('3');
  await start(window);
  const { cells } = await window.board();
  expect([cells.indexOf(0), cells.toSorted((a, b) => a - b)]).toEqual([4, [0, 1, 1, 2, 2, 3, 3, 4, 4]]);
});

test('each picture set has forty faces with forty names, and later kinds are numbers', async () => {
  const kinds = Array.from(
    { length: 42 },
    (_, index) => `${index + 1} ${index + 1}${index % 6 === 5 ? '\n' : ' '}`,
  );
  const window = await launch({ playthrough: relaxed(kinds.join('')) });
  await window.menu('settings');
  const firstNames = [];
  for (const name of ['Animals', 'Mahjong', 'Mixed']) {
    await window.dialog.getByRole('button', { name }).click();
    const { names } = await window.board();
    expect([new Set(names).size, names.filter((one) => /^\d+$/.test(one))]).toEqual([
      42,
      ['41', '41', '42', '42'],
    ]);
    firstNames.push(names[0]);
  }
  expect(firstNames).toEqual(['Panda', 'Character 1', 'Apple']);
});
