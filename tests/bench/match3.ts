import { formatBoard } from '../../src-core/board-file/write.ts';
import { moveForGoals } from '../../src-core/games/match3/advice.ts';
import { hintAction } from '../../src-core/games/match3/dealer.ts';
import { match3 } from '../../src-core/games/match3/game.ts';
import { LEVELS } from '../../src-core/games/match3/levels.ts';
import { levelOptions } from '../../src-core/games/match3/options.ts';
import { boardOf, type State } from '../../src-core/games/match3/state.ts';
import { bestMove, bestSwap } from '../../src-core/games/match3/swaps.ts';
import { isLive } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { Random } from '../../src-core/random.ts';
import { at, gameOn, levelOn, swapOf } from '../core/match3/boards.ts';
import { match3Bot } from '../core/match3/bot.ts';
import { begin, playOn } from '../support/bots.ts';
import {
  type GameBench,
  HOUR_MS,
  median,
  ms,
  percentile,
  report,
  timeCommand,
  timeOnce,
  timeSideBySide,
} from './measure.ts';

const RAINBOWS = './././. . . 1@ 2@';
const MIDDLE_PAIR = [at(3, 3), at(3, 4)] as const;

const zen = () => begin(match3, { mode: 'zen' });
const bestOf = (state: State) => swapOf(state, bestMove(boardOf(state)));

/** On every position of one game of each level, the median of three. */
function levelHints() {
  const times: number[] = [];
  for (let number = 1; number <= LEVELS.length; number++) {
    const game = begin(match3, levelOptions(number));
    while (isLive(game.status.phase)) {
      const state = game.state as State;
      times.push(median([1, 2, 3].map(() => timeOnce(() => hintAction(state)))));
      game.play(swapOf(state, moveForGoals(state)));
    }
  }
  report(
    `match3: a hint in Levels, ${times.length} positions`,
    `median ${ms(median(times))}, worst ${ms(percentile(times, 1))}`,
  );
}

function core() {
  levelHints();
  const game = zen();
  const turns = Array.from({ length: 200 }, (_, seed) => {
    const state = playOn(game, match3Bot, { turns: 1, seed }).state as State;
    return { state, swap: bestOf(state) };
  });
  const { state: rainbows } = gameOn(RAINBOWS);
  const random = Random.fromSeed(1);
  const large = { columns: 30, rows: 30, cells: Array.from({ length: 900 }, () => 1 + random.below(9)) };

  const [swaps, hints, wholeBoard, largeHint] = timeSideBySide(
    () => turns.forEach(({ state, swap }) => match3.act(state, swap)),
    () => turns.forEach(({ state }) => hintAction(state)),
    () => match3.act(rainbows, swapOf(rainbows, MIDDLE_PAIR)),
    () => bestSwap(large),
  );
  report('match3: a swap with all its cascades, mean of 200', ms(swaps / turns.length));
  report('match3: a whole-board clear with its cascades', ms(wholeBoard));
  report('match3: a hint, mean of 200', ms(hints / turns.length));
  report('match3: a hint on 30×30', ms(largeHint));
  report(
    'lianlian match3 clear, 30×30',
    ms(timeCommand(['match3', 'clear'], `30 30\n${formatBoard(large)}`)),
  );
}

/** Swaps the two tiles in the middle of a drawn board and undoes it, three times over. */
const clearing = (name: string, board: string): GameBench['frames'][number] => ({
  name,
  playthrough: () => gameOn(board),
  async play(window) {
    const { centres } = await window.board();
    for (let clears = 0; clears < 3; clears++) {
      for (const cell of MIDDLE_PAIR) await window.page.mouse.click(...centres[cell]);
      await window.page.waitForTimeout(2200);
      await window.page.keyboard.press('Control+KeyZ');
      await window.page.waitForTimeout(450);
    }
  },
});

const lastLevel = () => begin(match3, levelOptions(LEVELS.length));

const levelFrames: GameBench['frames'] = [
  {
    name: 'the last level, with every blocker',
    playthrough: lastLevel,
    async play(window) {
      const [twin, { centres }] = [lastLevel(), await window.board()];
      for (let swaps = 0; swaps < 8 && isLive(twin.status.phase); swaps++) {
        const cells = moveForGoals(twin.state as State);
        twin.play(swapOf(twin.state as State, cells));
        for (const cell of cells) await window.page.mouse.click(...centres[cell]);
        await window.page.waitForTimeout(1200);
      }
    },
  },
  {
    name: 'a finale of fifteen swaps',
    playthrough: () => levelOn('1 1 2 1', { swaps: 16, goals: [{ type: 'gems', kind: 1, count: 3 }] }),
    async play(window) {
      const { centres } = await window.board();
      for (const cell of [3, 2]) await window.page.mouse.click(...centres[cell]);
      await window.page.waitForTimeout(3600);
    },
  },
];

export const match3Bench: GameBench = {
  core,
  hourLong: () => ({
    fresh: zen(),
    old: playOn(zen(), match3Bot, { ms: HOUR_MS }),
    move: (playthrough: Playthrough) => void playthrough.play(bestOf(playthrough.state as State)),
  }),
  input: {
    // Two cells that are not neighbours take turns, so every press chooses a tile and none is a swap.
    async next(window, index) {
      const { centres, columns } = await window.board();
      const point = centres[(index % 2 === 0 ? 1 : 4) * (columns + 1)];
      await window.page.mouse.move(...point);
      await window.painted();
      return { click: point, watch: point };
    },
  },
  frames: [
    clearing('two rainbows clear the board', RAINBOWS),
    clearing('a rainbow sets off sixteen bombs', './././. . . 1@ 6*'),
    ...levelFrames,
  ],
};
