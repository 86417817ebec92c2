import { expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { formatReplay } from '../../src-core/play/replay-file.ts';
import { begin, playOn, recordingOf } from '../support/bots.ts';
import { scratchFile } from '../support/cli.ts';
import { BOTS } from '../support/players.ts';
import { inject } from './support/inject.ts';
import { launch } from './support/launch.ts';

/** An edge is smoothed a little differently where a patch cuts it. Anything left behind differs by 160 or so. */
const SMOOTHING = 80;

test.each(GAMES)('in $id the picture that patches have built equals a full repaint', async (game) => {
  const played = playOn(begin(game), BOTS[game.id], { turns: 30 });
  const window = await launch({ args: [scratchFile('game.lianlian', formatReplay(recordingOf(played)))] });
  await window.page.getByRole('button', { name: '4×', exact: true }).click();
  const { gaps, pictures } = await window.page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>('.board canvas');
    const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const frame = () => new Promise(requestAnimationFrame);
    const now = performance.now.bind(performance);
    const found = { gaps: [], pictures: [] };
    for (let look = 0; look < 8; look++) {
      await new Promise((done) => setTimeout(done, 250));
      // Time stands still, in the middle of whatever is moving, while the same moment is painted both ways.
      const moment = now();
      performance.now = () => moment;
      await new Promise((done) => setTimeout(done, 80));
      for (const _ of [1, 2]) await frame();
      const patched = pixels();
      canvas.dispatchEvent(new Event('contextrestored'));
      const whole = pixels();
      performance.now = now;
      // What is nearly transparent has no colour to speak of.
      const seen = (all, index: number) =>
        index % 4 === 3 ? all[index] : (all[index] * all[index | 3]) / 255;
      found.gaps.push(
        patched.reduce(
          (most, _, index) => Math.max(most, Math.abs(seen(patched, index) - seen(whole, index))),
          0,
        ),
      );
      found.pictures.push(whole.reduce((hash, value) => (hash * 31 + value) | 0, 0));
    }
    return found;
  });
  expect(Math.max(...gaps)).toBeLessThan(SMOOTHING);
  expect(new Set(pictures).size).toBeGreaterThan(2);
});

test('six boards stand on one stage, each where Konva puts it, and each repaints alone', async () => {
  const { page } = await launch();
  // Konva objects to a second copy of itself.
  await page.evaluate('delete window.Konva');
  await inject(page, 'six-boards.ts', 'six');
  const colours = (...points: number[][]) =>
    expect.poll(() => page.evaluate(`six.coloursAt(${JSON.stringify(points)})`));
  const corners = [0, 1, 2, 3, 4, 5].map((index) => [60 * index + 5, 25]);
  await page.evaluate('six.show(0)');
  await colours(...corners, [55, 25]).toEqual([10, 20, 30, 40, 50, 60, 0]);

  await page.evaluate('six.recolour(2, 200)');
  await colours(...corners).toEqual([10, 20, 200, 40, 50, 60]);
  expect(await page.evaluate('six.drawn')).toEqual([2]);

  await page.evaluate('six.show(100)');
  await colours(corners[0], corners[5], [5, 125], [305, 125]).toEqual([0, 0, 10, 60]);
});
