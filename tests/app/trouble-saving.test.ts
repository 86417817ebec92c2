import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { launch } from './support/launch.ts';
import { playPairs } from './support/link.ts';

const PROMISED_MS = 1000;

test('a crashed page comes back to the saved game', async () => {
  const window = await launch();
  const score = await playPairs(window, 2);
  await window.page.waitForTimeout(PROMISED_MS);
  const shown = await window.inMain(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise<void>((loaded) => page.once('did-finish-load', () => loaded()));
    return page.executeJavaScript(`new Promise((done) => setInterval(() => {
      if (document.querySelector('.paused')) done(document.querySelector('[data-testid=score]').textContent);
    }, 20))`);
  });
  expect(Number(shown)).toBe(score);
});

test('damaged files and a disk that cannot be written each give a notice, and play goes on', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'settings.json'), '\0\0\0');
  writeFileSync(join(data, 'saves'), '');
  const window = await launch({ data });
  const score = await playPairs(window, 2);
  const alerts = () => window.page.getByRole('alert').allTextContents();
  await expect
    .poll(alerts)
    .toEqual([expect.stringContaining('settings.json was damaged'), expect.stringContaining('Cannot save')]);
  expect(await window.score()).toBe(score);
});

// Permissions do not stop root. A folder whose path leaves no room for a file's name stops everyone.
test.runIf(process.platform === 'linux')(
  'a data folder in which no file can be made does not stop the game',
  async () => {
    const deep = (scratchFolder() + `/${'x'.repeat(199)}`.repeat(21)).split('');
    while (Buffer.byteLength(deep.join('')) > 4092) deep.pop();
    mkdirSync(deep.join(''), { recursive: true });
    const window = await launch({ data: deep.join('') });
    const score = await playPairs(window, 1);
    await window.page.getByRole('alert').getByText('Cannot save').waitFor();
    expect(await window.score()).toBe(score);
  },
);
