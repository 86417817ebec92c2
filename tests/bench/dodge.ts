import { MIDDLE } from '../../src-core/games/dodge/arena.ts';
import { dodge } from '../../src-core/games/dodge/game.ts';
import type { State } from '../../src-core/games/dodge/state.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { fitArena, pointOf } from '../../src-renderer/games/dodge/layout.ts';
import { safestDrag } from '../core/dodge/bot.ts';
import { begin, type Bot, playOn } from '../support/bots.ts';
import { type GameBench, HOUR_MS, reportReplayCheck } from './measure.ts';

const FEW = { balls: 3 };

/** Drags on every frame, as a mouse that never rests does. */
const restless: Bot<State> = (state, random) => {
  const [x, y] = safestDrag(state, 500);
  return { wait: 16, inputs: [state.phase === 'ready' ? 'start' : [x + random.below(9) - 4, y]] };
};

/** An hour with one drag in every tenth of a second, which still fits one log. */
const steady: Bot<State> = (state) => ({
  wait: 100,
  inputs: [state.phase === 'ready' ? 'start' : safestDrag(state, 1500)],
});

function hourOfPlay() {
  const game = playOn(begin(dodge, FEW), steady, { turns: Infinity, ms: HOUR_MS });
  if (game.elapsed < HOUR_MS) throw new Error('The bot did not last the hour');
  return game;
}

/** Fifty balls that all miss the square for six seconds, gathered from many deals. */
function crowded() {
  const snapshot = begin(dodge, { balls: 50 }).snapshot();
  const withBalls = (balls) =>
    Playthrough.resume(dodge, {
      ...snapshot,
      state: { ...(snapshot.state as State), phase: 'playing', balls },
    } as never);
  const misses = (ball) => withBalls([ball]).advance(6000).events.length === 0;
  const all = [1, 2, 3].flatMap((seed) => dodge.start({ balls: 50 }, seed).balls);
  const game = withBalls(all.filter(misses).slice(0, 50));
  game.startNewLog();
  return game;
}

export const dodgeBench: GameBench = {
  core: () => reportReplayCheck(hourOfPlay()),

  hourLong() {
    const move = (playthrough) => playOn(playthrough, restless, { turns: 1 });
    return { fresh: move(begin(dodge, FEW)), old: hourOfPlay(), move };
  },

  input: {
    // Nothing moves before the start, and the key that starts the game changes the square's face.
    async next(window) {
      const { page } = window;
      await window.menu('new');
      await page.waitForTimeout(400);
      const board = await page.locator('.board').boundingBox();
      const layout = fitArena({ ...board, ratio: 1 });
      const { x, y } = pointOf(layout, { x: MIDDLE.x, y: MIDDLE.y + 700 });
      return { key: 'Up', watch: [board.x + x, board.y + y] };
    },
  },

  frames: [
    {
      name: 'fifty balls',
      playthrough: crowded,
      async play({ page }) {
        await page.getByRole('timer').waitFor({ state: 'hidden' });
        await page.waitForTimeout(3000);
      },
    },
  ],
};
