import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lianlian, scratchFolder } from '../support/cli.ts';
import { SAMPLES } from '../support/paths.ts';
import { launch } from './support/launch.ts';

// Files as version 1.0.0 stored them. They are never rewritten: every later version has to open them.
const FORMAT_1 = join(SAMPLES, 'format-1');
const SAVED_SCORES = { link: 90, match3: 180, blocks: 1814, snake: 20, mines: 39 };

test('a replay of each game still gives its result', () => {
  const replays = readdirSync(join(FORMAT_1, 'replays')).toSorted();
  expect(
    lianlian(['replay', '--json', ...replays.map((name) => join(FORMAT_1, 'replays', name))]).json(),
  ).toMatchObject([
    { game: 'blocks', outcome: 'lost', score: 81_324, elapsed: 126_930 },
    { game: 'link', outcome: 'won', score: 1640, elapsed: 77_893 },
    { game: 'match3', outcome: 'lost', score: 4480, elapsed: 144_869 },
    { game: 'mines', outcome: 'won', score: 71, elapsed: 13_314 },
    { game: 'snake', outcome: 'lost', score: 30, elapsed: 4725 },
  ]);
});

test('a data folder still opens whole: settings, progress, and the save and the scores of each game', async () => {
  const data = scratchFolder();
  cpSync(FORMAT_1, data, { recursive: true });
  const window = await launch({ data });
  expect([await window.page.title(), await window.menuItem('hint')]).toMatchObject([
    '连连看',
    { accelerator: 'J' },
  ]);
  await window.menu('modes');
  await window.dialog.getByRole('button', { name: '闯关' }).click();
  expect(await window.dialog.locator('.summary').textContent()).toContain('第 7 关');
  for (const [game, score] of Object.entries(SAVED_SCORES)) {
    await window.menu(`game:${game}`);
    await expect.poll(() => window.score()).toBe(score);
    await window.menu('scores');
    expect(await window.dialog.getByRole('listitem').textContent()).toContain('玩家 1');
  }
  expect(await window.page.getByRole('alert').count()).toBe(0);
});
