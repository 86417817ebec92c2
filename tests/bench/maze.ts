import { oppositeOf, WAYS } from '../../src-core/compass.ts';
import { dealMaze } from '../../src-core/games/maze/dealer.ts';
import { maze } from '../../src-core/games/maze/game.ts';
import { LEVEL_COUNT, levelOptions } from '../../src-core/games/maze/options.ts';
import { ahead } from '../../src-core/games/maze/rules.ts';
import type { State } from '../../src-core/games/maze/state.ts';
import { Random } from '../../src-core/random.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { fitMaze } from '../../src-renderer/games/maze/layout.ts';
import { bestMove, guideBot } from '../core/maze/bot.ts';
import { atRandom, EXPLORERS, Walk } from '../core/maze/explorers.ts';
import { begin, playOn } from '../support/bots.ts';
import { type GameBench, median, ms, percentile, report, timeOnce } from './measure.ts';

const LAST = levelOptions(LEVEL_COUNT);
/** For each level. The seeds are not those of the tests. */
const SEEDS = Array.from({ length: 100 }, (_, index) => 10_000 + index);
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space' };

function reportExplorers(): void {
  const deals = Array.from({ length: LEVEL_COUNT }, (_, index) => levelOptions(index + 1)).flatMap(
    (options) => SEEDS.map((seed) => begin(maze, options, seed).state as State),
  );
  for (const [name, explore] of Object.entries(EXPLORERS)) {
    const walks = deals.map((state, seed) => {
      const walk = new Walk(state);
      explore(walk, atRandom(Random.fromSeed(seed)));
      return walk;
    });
    const won = walks.filter(({ ending }) => ending.phase === 'won').length;
    const least = Math.min(...walks.map((walk) => walk.least));
    report(`maze: a bot that ${name}`, `finishes ${won} of ${walks.length}; least oil ${least}`, {
      is: 'all',
      met: won === walks.length,
    });
  }
}

/** Most of the largest maze has been seen, and some way is left to go. */
function farIn() {
  const moves = playOn(begin(maze, LAST), guideBot).inputs.length;
  return playOn(begin(maze, LAST), guideBot, { turns: moves - 32 });
}

export const mazeBench: GameBench = {
  core() {
    const deals = SEEDS.map((seed) => timeOnce(() => dealMaze(LAST, seed)));
    report('maze: deal the last level', `${ms(median(deals))}, worst ${ms(percentile(deals, 1))}`);
    reportExplorers();
  },

  input: {
    // The walker steps out of the start and back, and is watched where it stands.
    async next(window, index) {
      const { page, data } = window;
      await page.waitForTimeout(1000);
      const profile = new Profile(data, console.error);
      const state = profile.savesOf(maze).of().recording().state as State;
      await profile.disk.close();
      const way = index % 2 ? oppositeOf(state.facing) : WAYS.find((one) => ahead(state, one) === 'floor');
      const board = await page.locator('.board').boundingBox();
      const { grid } = fitMaze({ ...board, ratio: 1 }, state.options);
      const { x, y } = grid.centre(state.at);
      return { key: KEYS[way].replace('Arrow', ''), watch: [board.x + x, board.y + y] };
    },
  },

  frames: [
    {
      name: 'walking through the largest maze',
      playthrough: farIn,
      async play({ page }) {
        const game = farIn();
        for (let step = 0; step < 25; step++) {
          const move = bestMove(game.state as State);
          game.play(move);
          await page.keyboard.press(KEYS[move as string]);
          await page.waitForTimeout(130);
        }
      },
    },
  ],
};
