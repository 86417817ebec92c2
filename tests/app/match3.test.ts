import { expect, test } from 'vitest';
import { match3 } from '../../src-core/games/match3/game.ts';
import { boardOf } from '../../src-core/games/match3/state.ts';
import { bestSwap, neighbourPairs } from '../../src-core/games/match3/swaps.ts';
import { BOARD, kindsOf, type Pair } from '../../src-core/games/match3/tiles.ts';
import { Random } from '../../src-core/random.ts';
import { at, gameOn, LAST_MOVE, swapOf } from '../core/match3/boards.ts';
import { begin } from '../support/bots.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';

/** Makes a swap in the test's own copy of the game, and expects the window to have come to the same. */
async function expectSwapped(window: GameWindow, twin: ReturnType<typeof gameOn>, ...swaps: Pair[]) {
  for (const cells of swaps) expect(twin.play(swapOf(twin.state, cells))).toBeDefined();
  await expect.poll(() => window.score()).toBe(twin.status.score);
  expect((await window.board()).cells).toEqual(kindsOf(boardOf(twin.state)).cells);
}

async function clicker(window: GameWindow) {
  const { centres } = await window.board();
  return async (...cells: number[]) => {
    for (const cell of cells) await window.page.mouse.click(...centres[cell]);
  };
}

/** Stops the page's clock, so that what has begun to move stays in mid-air however slow the machine is. */
const freezeTime = (window: GameWindow) =>
  window.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });

test('swaps by two clicks, by a drag and by keys, and slides back what lines up nothing', async () => {
  const twin = gameOn('1 1 2 1/./././2 . . . . . . 1/2 . . . . . . 1/. . . . . . . 2/2 . . . . . . 1');
  const window = await launch({ playthrough: twin });
  const { mouse, keyboard } = window.page;
  const { centres, cells } = await window.board();
  const click = await clicker(window);

  await click(at(2, 4));
  expect((await window.board()).selected).toEqual([at(2, 4)]);
  await click(at(2, 5));
  expect(await window.board()).toMatchObject({ cells, selected: [] });

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Space', 'ArrowLeft'])
    await keyboard.press(key);
  await expectSwapped(window, twin, [at(0, 3), at(0, 2)]);
  await window.menu('undo');
  twin.play('undo');
  await expectSwapped(window, twin);

  await click(at(7, 7), at(6, 7));
  await expectSwapped(window, twin, [at(7, 7), at(6, 7)]);

  await mouse.move(...centres[at(7, 0)]);
  await mouse.down();
  await mouse.move(...centres[at(5, 0)], { steps: 4 });
  await mouse.up();
  await expectSwapped(window, twin, [at(7, 0), at(6, 0)]);
});

test('a swap made while tiles have yet to fall means the tiles that are seen', async () => {
  const twin = gameOn('./././2 1 2/. . . 2/././1 1 . 1');
  const window = await launch({ playthrough: twin });
  const click = await clicker(window);
  await freezeTime(window);
  await click(at(7, 3), at(7, 2));
  await expectSwapped(window, twin, [at(7, 3), at(7, 2)]);

  // Still on the screen, but already cleared.
  await click(at(7, 0), at(6, 0));
  await expectSwapped(window, twin);
  // Seen in the fourth row, and at rest in the fifth.
  await click(at(3, 0), at(3, 1));
  await expectSwapped(window, twin, [at(4, 0), at(4, 1)]);
});

test('after a flurry of swaps on moving tiles, each tile is drawn in its own cell', async () => {
  const window = await launch({ playthrough: gameOn('./././. . . 1@ 2*') });
  const click = await clicker(window);
  const random = Random.fromSeed(1);
  await click(at(3, 3), at(3, 4));
  for (let swaps = 0; swaps < 15; swaps++) {
    await click(...(bestSwap(await window.board()).swap ?? []));
    await click(...random.pick(neighbourPairs(BOARD)));
  }
  for (let row = 0; row < BOARD.rows; row++) {
    const cell = at(row, (row * 3) % BOARD.columns);
    const choose = async () => {
      await window.menu('hint'); // It lets go of the chosen tile, so that the click is no swap.
      await click(cell);
      return (await window.board()).selected;
    };
    await expect.poll(choose).toEqual([cell]);
  }
});

test('hints at the last move, and reshuffles after it', async () => {
  const twin = gameOn(LAST_MOVE.board, 'moves', {}, LAST_MOVE.seed);
  const window = await launch({ playthrough: twin });
  await window.menu('hint');
  const { names } = await window.board();
  expect(names.flatMap((name, cell) => (name.includes('hinted') ? [cell] : []))).toEqual([2, 3]);

  await (
    await clicker(window)
  )(...LAST_MOVE.swap);
  await expectSwapped(window, twin, LAST_MOVE.swap);
  await window.page.getByText('the board was reshuffled').waitFor();

  await window.menu('shuffle');
  await expect.poll(async () => (await window.board()).cells).not.toEqual(kindsOf(boardOf(twin.state)).cells);
  expect(await window.fact('Swaps left')).toBe('29');
});

test('a cascade that outlasts the clock finishes and counts', async () => {
  // At this score a swap earns no time back.
  const twin = gameOn('1@ 2@', 'timed', { msLeft: 300, score: 1e9 });
  const window = await launch({ playthrough: twin });
  await (
    await clicker(window)
  )(0, 1);
  await window.dialog.getByText('Time is up').waitFor();
  await expectSwapped(window, twin, [0, 1]);
  expect((await window.menuItem('hint')).enabled).toBe(false);
});

test('the game waits, as it was, while another is played', async () => {
  const window = await launch({ playthrough: begin(match3, { mode: 'timed' }) });
  const { cells } = await window.board();
  expect(await window.secondsLeft()).toBe(60);
  await window.menu('game:link');
  await expect.poll(async () => (await window.board()).columns).toBe(10);
  await window.menu('game:match3');
  await expect.poll(async () => (await window.board()).cells).toEqual(cells);
});
