import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { link } from '../../src-core/games/link/game.ts';
import { RELAXED } from '../../src-core/games/link/options.ts';
import { formatReplay } from '../../src-core/play/replay-file.ts';
import { gameOn } from '../core/link/boards.ts';
import { begin, recordingOf } from '../support/bots.ts';
import { scratchFile, scratchFolder } from '../support/cli.ts';
import { launch } from './support/launch.ts';
import { clickCells, playPairs } from './support/link.ts';

test('no notice or warning covers a cell or moves the board, at any size', async () => {
  const data = scratchFolder();
  for (const name of ['settings', 'scores', 'progress', 'window'])
    writeFileSync(join(data, `${name}.json`), '{');
  const window = await launch({ data, args: ['--play=mines/expert'] });
  await clickCells(window, 200);
  for (const [width, height] of [
    [800, 600],
    [1900, 620],
    [820, 1100],
  ]) {
    await window.resize(width, height);
    const { centres } = await window.board();
    await window.menu('hint');
    const overlaps = await window.page.evaluate(() => {
      const cells = document.querySelector('[role=grid]').getBoundingClientRect();
      return [...document.querySelectorAll('[role=alert], .message')]
        .map((message) => message.getBoundingClientRect())
        .map(
          (box) =>
            box.left < cells.right &&
            box.right > cells.left &&
            box.top < cells.bottom &&
            box.bottom > cells.top,
        );
    });
    expect([overlaps, (await window.board()).centres]).toEqual([Array(5).fill(false), centres]);
  }
});

test('a data folder that cannot be made is named, and the default one is not used in its place', async () => {
  const [home, data] = [scratchFolder(), join(scratchFile('a file', ''), 'data')];
  const window = await launch({ data, env: { XDG_CONFIG_HOME: home } });
  await window.page.getByRole('alert').getByText(`${data} cannot be made`).waitFor();
  await playPairs(window, 1);
  await window.close();
  const usual = join(home, 'lianlian');
  expect(existsSync(usual) ? readdirSync(usual).filter((name) => /json|saves/.test(name)) : []).toEqual([]);
});

test('the app exits even if the temporary folder that stood in cannot be removed', async () => {
  const window = await launch({
    data: join(scratchFile('a file', ''), 'data'),
    env: { TMPDIR: scratchFolder() },
  });
  await window.inMain(() => {
    process.getBuiltinModule('node:fs').rmSync = () => {
      throw new Error('ENOTEMPTY');
    };
  });
  const program = window.app.process();
  await window.close();
  expect(program.exitCode).toBe(0);
});

test('a long replay is checked while the window lives, shows its progress, and can be cancelled', async () => {
  const game = begin(link, { ...RELAXED, columns: 30, rows: 30, kinds: 40 });
  const pair = game.state.solution[0].map((tile) => [0, { type: 'choose', tile }]);
  for (const input of [...pair.map(([, action]) => action), 'undo']) game.play(input);
  const inputs = [game.inputs[0], ...Array.from({ length: 250_000 }, () => [...pair, [0, 'undo']]).flat()];
  const file = scratchFile('long.lianlian', formatReplay({ ...recordingOf(game), inputs }));
  const window = await launch({ args: [file] });
  const progress = window.dialog.getByRole('progressbar');
  await expect
    .poll(async () => Number(await progress.getAttribute('aria-valuenow')), { timeout: 30_000 })
    .toBeGreaterThan(0);
  await window.dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => window.page.workers().length).toBe(0);
  const score = await playPairs(window, 1);
  expect(await window.score()).toBe(score);
});

test('"Can be won" is answered even if the solver\'s thread dies', async () => {
  const window = await launch({
    playthrough: gameOn('1 1 2 3 3 / 1 2 1 4 4', { mode: 'relaxed', seconds: 0 }),
  });
  await expect.poll(() => window.fact('Can be won')).toContain('Yes');
  await window.page.workers()[0].evaluate('setTimeout(close)');
  await clickCells(window, 0, 5);
  await expect.poll(() => window.fact('Can be won')).toContain('No');
});
