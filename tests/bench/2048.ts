import { WAYS } from '../../src-core/compass.ts';
import { formatBoard } from '../../src-core/board-file/write.ts';
import { game2048 } from '../../src-core/games/2048/game.ts';
import type { Side } from '../../src-core/games/2048/options.ts';
import { act, start } from '../../src-core/games/2048/rules.ts';
import { bestSlide } from '../../src-core/games/2048/search.ts';
import { canSlide, largestTile, slide } from '../../src-core/games/2048/slide.ts';
import { isLive } from '../../src-core/play/game.ts';
import { boardOf, gameOn } from '../core/2048/boards.ts';
import { steadyBot } from '../core/2048/bot.ts';
import { begin, playOn } from '../support/bots.ts';
import {
  type GameBench,
  HOUR_MS,
  mean,
  ms,
  percentile,
  report,
  reportReplayCheck,
  timeCommand,
} from './measure.ts';

/** The search was tuned on seeds below 1,000. */
const SEEDS = Array.from({ length: 20 }, (_, index) => 20_480 + index);
const CROWDED = '4096 2048 1024 512 / 32 64 128 256 / 16 8 . . / 2 . . 2';
const KEYS = { up: 'w', left: 'a', down: 's', right: 'd' };

/** Lets the search play until it has made 8192 or is stuck. Returns the largest tile. */
function playOut(side: Side, seed: number, times: number[]): number {
  let state = start({ side }, seed);
  while (isLive(state.phase) && largestTile(state.board) < 8192) {
    const began = performance.now();
    const to = bestSlide(state.board);
    times.push(performance.now() - began);
    ({ state } = act(state, { type: 'auto', to }));
  }
  return largestTile(state.board);
}

const hourOfPlay = () => playOn(begin(game2048, { side: 5 }), steadyBot, { ms: HOUR_MS });

function core() {
  const times: number[] = [];
  const largest = SEEDS.map((seed) => playOut(4, seed, times));
  for (const [tile, needed] of [
    [2048, 20],
    [8192, 16],
  ]) {
    const count = largest.filter((one) => one >= tile).length;
    report(`2048: auto-play reaches ${tile} on 4×4`, `${count} of ${SEEDS.length}`, {
      is: `${needed} of 20`,
      met: count >= needed,
    });
  }
  report(
    '2048: a move of the search in those games',
    `mean ${ms(mean(times))}; 99% within ${ms(percentile(times, 0.99))}`,
    {
      is: 'a mean of at most 5 ms',
      met: mean(times) <= 5,
    },
  );
  report(
    'lianlian 2048 hint, a crowded 4×4',
    ms(timeCommand(['2048', 'hint', '-'], formatBoard(boardOf(CROWDED)))),
  );
  reportReplayCheck(hourOfPlay());
}

export const bench2048: GameBench = {
  core,

  hourLong: () => ({
    fresh: begin(game2048, { side: 5 }),
    old: hourOfPlay(),
    move: (playthrough) => void playOn(playthrough, steadyBot, { turns: 1 }),
  }),

  input: {
    // The point that is watched is just inside the back edge of a tile that the key moves.
    async next(window) {
      await window.page.waitForTimeout(400);
      const { centres, ...board } = await window.board();
      const to = WAYS.find((direction) => canSlide(board, direction));
      const trip = slide(board, to).trips.find((one) => one.from !== one.to);
      const [from, ahead] = [centres[trip.from], centres[trip.to]];
      const back = 0.36 * (centres[1][0] - centres[0][0]);
      const [x, y] = from.map((place, axis) => place - back * Math.sign(Math.round(ahead[axis] - place)));
      return { key: KEYS[to], watch: [x, y] };
    },
  },

  frames: [
    {
      name: 'auto-play on a crowded board',
      playthrough: () => gameOn(CROWDED),
      async play(window) {
        await window.menu('auto-play');
        await window.page.waitForTimeout(4000);
      },
    },
  ],
};
