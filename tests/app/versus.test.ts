import { join } from 'node:path';
import { expect, test } from 'vitest';
import { versus } from '../../src-core/games/link/versus/game.ts';
import { listMoves } from '../../src-core/games/link/moves.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { optionsFor } from '../core/versus/matches.ts';
import { begin } from '../support/bots.ts';
import { lianlian } from '../support/cli.ts';
import { launch } from './support/launch.ts';
import { clearDownTo, rivalsTiles, takeAnyPair, tilesOn, untilRacing } from './support/versus.ts';

/** A match just after its count-in, with `change` made to each seat. */
function underWay(seats, more, change = (seat, _index) => seat) {
  const match = begin(versus, optionsFor(seats, more));
  match.advance(3000);
  const state = { ...match.state, seats: match.state.seats.map(change) };
  const changed = Playthrough.resume(versus, { ...match.snapshot(), state });
  changed.startNewLog();
  return changed;
}

test('one click on Home starts six seats on a hidden board; Home keeps the match, and giving it up is a loss', async () => {
  const window = await launch();
  const { page } = window;
  await window.menu('home');
  await page.getByRole('button', { name: /^Versus/ }).click();
  await expect.poll(async () => new Set((await window.board()).cells)).toEqual(new Set([0, -1]));
  await untilRacing(window);
  expect(await rivalsTiles(window)).toHaveLength(5);
  await takeAnyPair(window);
  const tiles = await tilesOn(window);
  await window.menu('home');
  const held = await rivalsTiles(window);
  await window.close();

  const again = await launch({ data: window.data });
  await again.page.getByText('Paused').waitFor();
  expect([(await again.board()).cells, await rivalsTiles(again)]).toEqual([[], held]);
  await again.menu('pause');
  expect(await tilesOn(again)).toBe(tiles);
  await again.menu('new');
  await again.dialog.getByRole('button', { name: 'Yes, give up' }).click();
  await again.menu('home');
  await again.page.getByRole('button', { name: /^Versus.*Newcomer.*6\d\d$/ }).waitFor();
});

test('a match on large tiles ends on a podium, and its replay shows every board and recomputes the placings', async () => {
  const window = await launch({
    playthrough: underWay(['', 0, 0, 1], { layout: 'scattered', items: false }),
  });
  const { page } = window;
  await window.menu('pause');
  const { centres, columns, rows } = await window.board();
  expect([columns, rows, centres[1][0] - centres[0][0] >= 36]).toEqual([19, 11, true]);
  await clearDownTo(window);
  expect(await window.dialog.getByTestId('placing').textContent()).toBe('1');
  expect(await window.dialog.textContent()).toMatch(/Pace.*Best combo.*\(\+\d+\).*First past the post/);
  const last = await rivalsTiles(window);
  await window.dialog.getByRole('button', { name: 'Watch replay' }).click();
  await page.getByRole('slider').press('End');
  await expect.poll(() => rivalsTiles(window)).toEqual(last);
  await window.close();
  const [{ outcome, placings }] = lianlian([
    'replay',
    '--json',
    join(window.data, 'replays/versus.lianlian'),
  ]).json();
  expect([outcome, placings.toSorted((a, b) => a.seat - b.seat).map(({ tiles }) => tiles)]).toEqual([
    'won',
    [0, ...last],
  ]);
});

test('by keys alone: a pair is taken, an item is aimed and thrown, and a blindfold and a freeze are suffered', async () => {
  const flight = (id, item) => ({ id, item, from: 1, thrownAt: 3000, arrivesAt: 6000 });
  const playthrough = underWay(['', 0, 0], {}, (seat, index) =>
    index > 0
      ? seat
      : { ...seat, items: { freeze: 1, alarm: 1 }, incoming: [flight(1, 'blindfold'), flight(7, 'freeze')] },
  );
  const window = await launch({ playthrough });
  const { keyboard } = window.page;
  await window.menu('pause');
  const board = await window.board();
  let cursor = 0;
  for (const cell of listMoves(board)[0]) {
    for (; cursor % board.columns < cell % board.columns; cursor++) await keyboard.press('ArrowRight');
    for (; cursor % board.columns > cell % board.columns; cursor--) await keyboard.press('ArrowLeft');
    for (; cursor < cell; cursor += board.columns) await keyboard.press('ArrowDown');
    await keyboard.press('Space');
  }
  expect(await window.score()).toBeGreaterThan(0);
  const second = window.page.getByTestId('rival').last();
  await expect
    .poll(
      async () => (await keyboard.press('KeyE'), await window.painted(), second.getAttribute('aria-pressed')),
    )
    .toBe('true');
  await keyboard.press('Digit5');
  await second.getByText('Freeze').waitFor();

  const faces = async () => (await window.board()).cells.filter((kind) => kind > 0).length;
  await window.page.getByText('Blindfolded!').waitFor();
  expect(await faces()).toBeLessThan(22);
  await keyboard.press('Digit4');
  expect(await faces()).toBe(await tilesOn(window));
  await window.page.getByText('Frozen!').waitFor();
  expect(await faces()).toBe(0);
});

test('--play=link/versus starts a match, also in place of one that was left in its count-in', async () => {
  const window = await launch({ playthrough: begin(versus), args: ['--play=link/versus'] });
  await untilRacing(window);
  expect(await rivalsTiles(window)).toHaveLength(5);
});

test('a player who is out can skip to the result', async () => {
  const window = await launch({
    playthrough: underWay(['', 0, 0], {}, (seat, index) => (index > 0 ? seat : { ...seat, deadline: 3500 })),
  });
  await window.menu('pause');
  await window.page.getByRole('button', { name: 'Skip to the result' }).click();
  expect(await window.dialog.getByTestId('placing').textContent()).toBe('3');
});

test("a rival's pair flashes on its small board, and the flash goes by itself", async () => {
  const window = await launch({ playthrough: underWay(['', 1], { items: false }) });
  await window.menu('pause');
  const flashes = (on: boolean) =>
    window.page.waitForFunction((wanted) => {
      const canvas = document.querySelector<HTMLCanvasElement>('.miniature canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isGreen = (at: number) => data[at + 3] === 255 && data[at + 1] > data[at] + 100;
      return data.some((_, at) => at % 4 === 0 && isGreen(at)) === wanted;
    }, on);
  await flashes(true);
  await flashes(false);
  expect(await window.page.getByText('Paused').count()).toBe(0);
});
