import { expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { inject } from './support/inject.ts';
import { launch } from './support/launch.ts';

test('at full volume no tune or pile of effects clips, and the tunes are within 3 dB of each other', async () => {
  const { page } = await launch();
  await inject(page, 'studio.ts', 'studio');
  const tunes =
    await page.evaluate<Record<string, { peak: number; decibels: number }>>('studio.measureTunes()');
  const piles = await page.evaluate<number[]>('studio.measurePiles()');
  const levels = Object.values(tunes).map(({ decibels }) => decibels);
  expect([levels.length, piles.length > 25]).toEqual([
    7 + GAMES.filter(({ variantOf }) => !variantOf).length - 1,
    true,
  ]);
  expect(Math.min(...levels)).toBeGreaterThan(-30);
  expect(Math.max(...levels) - Math.min(...levels), JSON.stringify(tunes)).toBeLessThan(3);
  expect(Math.max(...Object.values(tunes).map(({ peak }) => peak), ...piles)).toBeLessThan(1);
});
