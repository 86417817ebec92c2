import { snake } from '../../src-core/games/snake/game.ts';
import { ENDLESS, SIZES, SPEEDS } from '../../src-core/games/snake/options.ts';
import { isOver } from '../../src-core/play/game.ts';
import { fitBoard } from '../../src-renderer/games/snake/layout.ts';
import { tourBot } from '../core/snake/bot.ts';
import { begin, playOn } from '../support/bots.ts';
import { type GameBench, HOUR_MS, reportReplayCheck } from './measure.ts';

const LARGE = { ...ENDLESS, ...SIZES.large };
const FASTEST = { ...LARGE, stepMs: SPEEDS.at(-1).stepMs };

const hourOfPlay = () => playOn(begin(snake, FASTEST), tourBot, { turns: Infinity, ms: HOUR_MS });

/** The head has just turned into the top row, so it runs for some seconds without a key. */
function nearlyFull() {
  const game = begin(snake, LARGE);
  const long = () => game.state.body.length > 0.91 * LARGE.columns * LARGE.rows;
  while (!long() || game.state.body[0] !== LARGE.columns - 2) {
    if (isOver(game.status.phase)) throw new Error('The game ended before the snake was in place');
    playOn(game, tourBot, { turns: 1 });
  }
  return game;
}

export const snakeBench: GameBench = {
  core: () => reportReplayCheck(hourOfPlay()),

  hourLong() {
    const move = (playthrough) => playOn(playthrough, tourBot, { turns: 1 });
    return { fresh: move(begin(snake, FASTEST)), old: hourOfPlay(), move };
  },

  input: {
    // A waiting snake is quite still, so nothing but the key can move the pupil that is watched.
    async next(window) {
      const { page } = window;
      await window.menu('new');
      if (await window.dialog.isVisible()) await page.keyboard.press('Enter');
      await window.dialog.waitFor({ state: 'hidden' });
      await page.waitForTimeout(400);
      const board = await page.locator('.board').boundingBox();
      const grid = fitBoard({ ...board, ratio: 1 }, ENDLESS);
      const head = grid.centre(begin(snake).state.body[0]);
      return { key: 'Up', watch: [head.x + 0.08 * grid.cellWidth, board.y + head.y + 0.27 * grid.cellWidth] };
    },
  },

  frames: [
    {
      name: 'nearly filling the largest board',
      playthrough: nearlyFull,
      async play({ page }) {
        await page.getByRole('timer').waitFor({ state: 'hidden' });
        await page.waitForTimeout(3000);
      },
    },
  ],
};
