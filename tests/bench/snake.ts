import { stageOptions, starsFor } from '../../src-core/games/snake/adventure.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { STAGE_IDS } from '../../src-core/games/snake/map.ts';
import { ENDLESS, type Options, SIZES, SPEEDS } from '../../src-core/games/snake/options.ts';
import { isOver } from '../../src-core/play/game.ts';
import { fitBoard } from '../../src-renderer/games/snake/layout.ts';
import { tourBot } from '../core/snake/bot.ts';
import { explorerBot } from '../core/snake/explorer.ts';
import { begin, playOn } from '../support/bots.ts';
import type { GameWindow } from '../support/window.ts';
import { type GameBench, HOUR_MS, median, report, reportReplayCheck } from './measure.ts';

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

const TRIES = 10;

function reportAdventure(): void {
  for (const number of STAGE_IDS.map((_, index) => index + 1)) {
    const games = Array.from({ length: TRIES }, (_, seed) =>
      playOn(begin(snake, stageOptions(number), seed), explorerBot),
    );
    const won = games.filter(({ status }) => status.phase === 'won');
    const perfect = won.filter(({ state }) => starsFor(state) === 3);
    const seconds = Math.round(median(won.map(({ elapsed }) => elapsed)) / 1000);
    report(
      `snake: a bot plays Adventure level ${number}`,
      `wins ${won.length} of ${TRIES} in ${seconds} s, ${perfect.length} with 3 stars`,
      { is: 'finished', met: won.length > 0 },
    );
  }
}

/** The last level's mice and portals, around a snake that circles through one of those and needs no key. */
function amongPortals() {
  const options = stageOptions(20);
  const drawing = options.stage.drawing
    .map((row) => row.replace('==>', '...'))
    .with(7, '..C.==>...........C..');
  const game = begin(snake, { ...options, food: 9, stage: { ...options.stage, drawing, goal: 200 } });
  game.play({ type: 'steer', to: 'right' });
  return game;
}

/** A waiting snake is quite still, so nothing but the key can move the pupil that is watched. */
async function nextStart(window: GameWindow, options: Options) {
  const { page } = window;
  await window.menu('new');
  if (await window.dialog.isVisible()) await page.keyboard.press('Enter');
  await window.dialog.waitFor({ state: 'hidden' });
  await page.waitForTimeout(400);
  const board = await page.locator('.board').boundingBox();
  const grid = fitBoard({ ...board, ratio: 1 }, options);
  const head = grid.centre(snake.start(options, 1).body[0]);
  const watch: [number, number] = [head.x + 0.08 * grid.cellWidth, board.y + head.y + 0.27 * grid.cellWidth];
  return { key: 'Up', watch };
}

async function watchPlay({ page }) {
  await page.getByRole('timer').waitFor({ state: 'hidden' });
  await page.waitForTimeout(3000);
}

export const snakeBench: GameBench = {
  core() {
    reportReplayCheck(hourOfPlay());
    reportAdventure();
  },

  hourLong() {
    const move = (playthrough) => playOn(playthrough, tourBot, { turns: 1 });
    return { fresh: move(begin(snake, FASTEST)), old: hourOfPlay(), move };
  },

  input: { next: (window) => nextStart(window, ENDLESS) },

  moreInputs: [
    {
      name: 'Adventure',
      async next(window, index) {
        if (index === 0) {
          await window.menu('modes');
          for (const name of ['Adventure', 'Start'])
            await window.dialog.getByRole('button', { name, exact: true }).click();
        }
        return nextStart(window, stageOptions(1));
      },
    },
  ],

  frames: [
    { name: 'nearly filling the largest board', playthrough: nearlyFull, play: watchPlay },
    { name: 'the Adventure, with portals and mice', playthrough: amongPortals, play: watchPlay },
  ],
};
