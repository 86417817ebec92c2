import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameOn } from '../core/link/boards.ts';
import { lianlian, scratchFile, scratchFolder } from '../support/cli.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import { playPairs } from './support/link.ts';

/** The system's file dialogs cannot be driven on every platform, so they are answered with `path`. */
async function pickFile(window: GameWindow, command: string, path: string) {
  await window.inMain(({ dialog }, filePath) => {
    const answer = async () => ({ canceled: false, filePath, filePaths: [filePath] });
    Object.assign(dialog, { showOpenDialog: answer, showSaveDialog: answer });
  }, path);
  await window.menu(command);
}

async function drop(window: GameWindow, path: string) {
  const input = await window.page.context().newCDPSession(window.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
}

const cellsOf = (window: GameWindow) => expect.poll(async () => (await window.board()).cells);

test('a board named on the command line is played in Relaxed, and the present board can be saved', async () => {
  const window = await launch({
    args: [scratchFile('棋盘.csv', '第一关\n5,5,,\n70,70,2,2\n'), '--enable-logging=no'],
  });
  await cellsOf(window).toEqual([5, 5, 0, 0, 70, 70, 2, 2]);
  await playPairs(window, 1);
  await window.untilEnabled('undo');
  const saved = join(scratchFolder(), 'saved.txt');
  await pickFile(window, 'save-board', saved);
  await window.page.getByText('Saved').waitFor();
  expect(readFileSync(saved, 'utf8').trim().split(/\s+/).map(Number)).toEqual((await window.board()).cells);
});

test('a refusal names the file, the line and the cause in the interface language, and leaves the game alone', async () => {
  const window = await launch({ settings: { language: 'zh' } });
  await playPairs(window, 1);
  const { cells } = await window.board();
  await drop(window, scratchFile('&amp; 坏.txt', '1 1 2\n2 <i> 3'));
  expect(await window.page.getByRole('alert').textContent()).toContain('&amp; 坏.txt：第 2 行："<i>" 不是');
  await cellsOf(window).toEqual(cells);

  await pickFile(window, 'open', scratchFile('good.txt', '8 8'));
  await cellsOf(window).toEqual([8, 8]);
});

/** A window with a replay to watch. `read` resolves once the thread that reads the replay has ended. */
async function withReplay() {
  const window = await launch({ playthrough: gameOn('1 2 2 1', { mode: 'relaxed', seconds: 0 }) });
  await playPairs(window);
  await window.dialog.getByRole('button', { name: 'Play again' }).click();
  await window.untilEnabled('watch');
  const read = new Promise((done) =>
    window.page.on('worker', (worker) => worker.url().includes('file.worker') && worker.on('close', done)),
  );
  return { window, read: () => read.then(() => window.painted()) };
}

test('what is asked for while a replay is on its way is not undone by its coming', async () => {
  const { window, read } = await withReplay();
  await window.inMain(({ Menu }) => {
    for (const id of ['watch', 'keys']) Menu.getApplicationMenu().getMenuItemById(id).click();
  });
  await read();
  expect(await window.dialog.getByRole('heading', { name: 'Keys' }).count()).toBe(1);
});

test('Esc calls off a replay that is on its way', async () => {
  const { window, read } = await withReplay();
  // The key goes down just after the thread has been started.
  await window.page.evaluate(`{
    const escape = new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape', bubbles: true });
    Worker = class extends Worker {
      started = queueMicrotask(() => document.body.dispatchEvent(escape));
    };
  }`);
  await window.menu('watch');
  await read();
  expect(await window.page.getByRole('button', { name: 'Close replay' }).count()).toBe(0);
});

test('a finished game can be watched, scrubbed, saved and opened, and no replay enters the scores', async () => {
  const window = await launch({ playthrough: gameOn('1 2 2 1', { mode: 'relaxed', seconds: 0 }) });
  const { page } = window;
  const first = await playPairs(window, 1);
  await page.waitForTimeout(1000);
  const score = first + (await playPairs(window));
  await window.dialog.getByRole('button', { name: 'Play again' }).click();
  await window.page.getByText('Relaxed').waitFor();
  const waiting = (await window.board()).cells;

  await window.menu('watch');
  await page.getByRole('button', { name: '8×' }).click();
  await cellsOf(window).toEqual([0, 0, 0, 0]);
  expect(await window.score()).toBe(score);
  const scrubber = page.getByRole('slider');
  await scrubber.click({ position: { x: (await scrubber.boundingBox()).width / 2, y: 5 } });
  expect(await window.score()).toBe(first);

  const saved = join(scratchFolder(), 'game.lianlian');
  await pickFile(window, 'save-replay', saved);
  await page.getByText('Saved').waitFor();
  expect(lianlian(['replay', '--json', saved]).json()).toMatchObject([
    { game: 'link', outcome: 'won', score },
  ]);
  await page.getByRole('button', { name: 'Close replay' }).click();
  await cellsOf(window).toEqual(waiting);

  await drop(window, saved);
  await expect.poll(() => window.score()).toBe(score);
  await window.menu('scores');
  expect(await window.dialog.getByRole('listitem').count()).toBe(1);
  await window.dialog.getByRole('button', { name: 'Watch replay' }).click();
  await window.dialog.waitFor({ state: 'hidden' });
  await expect.poll(() => window.score()).toBe(score);
});
