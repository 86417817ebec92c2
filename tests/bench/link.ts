import { formatBoard } from '../../src-core/board-file/write.ts';
import { kindsOf, pairableOf, tilesOf } from '../../src-core/games/link/board.ts';
import { deal } from '../../src-core/games/link/deal.ts';
import { link } from '../../src-core/games/link/game.ts';
import { shapeOf } from '../../src-core/games/link/layouts.ts';
import { levelOptions } from '../../src-core/games/link/levels.ts';
import { LEVEL_IDS } from '../../src-core/games/link/map.ts';
import { listMoves } from '../../src-core/games/link/moves.ts';
import { CHALLENGE, CLASSIC, RELAXED } from '../../src-core/games/link/options.ts';
import { type Shift, SHIFT_IDS } from '../../src-core/games/link/shifts.ts';
import { solve } from '../../src-core/games/link/solver/solve.ts';
import type { State } from '../../src-core/games/link/state.ts';
import { rowsOf } from '../../src-core/grid.ts';
import { Random } from '../../src-core/random.ts';
import { shuffled } from '../core/link/boards.ts';
import { choose, linkBot } from '../core/link/bot.ts';
import { slowMoves } from '../core/link/slow.ts';
import { begin, playOn } from '../support/bots.ts';
import { cornerScan } from './corner-scan.ts';
import {
  type GameBench,
  mean,
  median,
  ms,
  percentile,
  report,
  timeCommand,
  timeOnce,
  times,
  timeSideBySide,
} from './measure.ts';
import { openGame } from './stand.ts';

function playPairs(playthrough, count: number, random: Random) {
  for (let pair = 0; pair < count; pair++) {
    const state = playthrough.state as State;
    const cells = random.pick(listMoves(pairableOf(state)));
    for (const input of choose(...cells.map((cell) => state.board.cells[cell]))) playthrough.play(input);
  }
  return playthrough;
}

function benchMoves(columns: number, rows: number, kinds: number): void {
  const options = { ...CLASSIC, columns, rows, kinds };
  const boards = Array.from({ length: 20 }, (_, seed) =>
    kindsOf(playPairs(begin(link, options, seed), (columns * rows) >> 2, Random.fromSeed(seed)).state),
  );
  const plain = boards.map(rowsOf);
  if (plain.some((board, index) => slowMoves(board, cornerScan).length !== listMoves(boards[index]).length)) {
    throw new Error('The corner scan finds other moves than the game');
  }
  const [ours, scan, search] = timeSideBySide(
    () => boards.map(listMoves),
    () => plain.map((board) => slowMoves(board, cornerScan)),
    () => plain.slice(0, 4).map((board) => slowMoves(board)),
  ).map((time, index) => time / (index === 2 ? 4 : boards.length));
  report(
    `link: all moves on a half-played ${columns}x${rows}`,
    `${ms(ours)}; search ${times(search / ours)}, scan ${times(scan / ours)}`,
    {
      is: '50× the search, 5× the scan',
      met: search / ours >= 50 && scan / ours >= 5,
    },
  );
}

function benchSolver(
  shift: Shift,
  count: number,
  target?: { is: string; met(decided: number, spent: number[]): boolean },
): void {
  const random = Random.fromSeed(2027);
  let unknown = 0;
  const spent = Array.from({ length: count }, () => {
    const tiles = tilesOf(shuffled(18, 8, 36, random));
    return timeOnce(() => (unknown += Number(solve(tiles, shift).verdict === 'unknown')));
  });
  const decided = 1 - unknown / count;
  report(
    `link: solve ${count} shuffled 18x8, ${shift}`,
    `${(100 * decided).toFixed(1)}%, median ${ms(median(spent))}, mean ${ms(mean(spent))}`,
    target && { is: target.is, met: target.met(decided, spent) },
  );
}

function benchObstacles(): void {
  const random = Random.fromSeed(3);
  for (const [columns, rows, shift] of [
    [10, 8, 'none'],
    [18, 10, 'none'],
    [18, 10, 'down'],
    [18, 10, 'outward'],
    [30, 30, 'inward'],
  ] as const) {
    const dealWith = (obstacles?) => () =>
      deal(shapeOf('rectangle', { columns, rows }, random), 30, shift, random, { obstacles });
    const [plain, mixed] = timeSideBySide(
      dealWith(),
      dealWith({ stones: 12, hidden: 16, ice: 18, fuses: 5 }),
    );
    report(
      `link: deal ${columns}x${rows}, ${shift}, all four obstacles`,
      `${ms(mixed)}, ${times(mixed / plain)} a plain one`,
      { is: 'at most 2×', met: mixed <= 2 * plain },
    );
  }
  const levels = LEVEL_IDS.map(levelOptions);
  const [all, round] = timeSideBySide(
    () => levels.map((options) => begin(link, options, random.below(1e9))),
    () => begin(link, CHALLENGE, random.below(1e9)),
  );
  report('link: begin a level (mean of 72); a Challenge', `${ms(all / levels.length)}; ${ms(round)}`);
}

function core(): void {
  benchObstacles();
  benchMoves(10, 8, 20);
  benchMoves(16, 9, 36);
  benchMoves(30, 30, 40);
  const random = Random.fromSeed(1);
  const dealOf = (shift: Shift) => () =>
    deal(shapeOf('rectangle', { columns: 30, rows: 16 }, random), 40, shift, random);
  timeSideBySide(...SHIFT_IDS.map(dealOf)).forEach((time, index) =>
    report(`link: deal 30x16, ${SHIFT_IDS[index]}`, ms(time), { is: 'at most 1 ms', met: time <= 1 }),
  );
  benchSolver('none', 2000, {
    is: '99.5%, median under 5 ms',
    met: (share, spent) => share >= 0.995 && median(spent) < 5,
  });
  benchSolver('down', 1000, {
    is: '95%, mean under 0.3 s',
    met: (share, spent) => share >= 0.95 && mean(spent) < 300,
  });
  benchSolver('left', 20);
  benchSolver('inward', 20);
  report('lianlian --version', ms(timeCommand(['--version'])));
  report(
    'lianlian link deal, 1000 of 30x16',
    ms(timeCommand('link deal --size 30x16 --kinds 40 --count 1000 --json'.split(' '))),
  );
  for (const [name, board] of [
    ['18x8', shuffled(18, 8, 36, random)],
    ['30x30', shuffled(30, 30, 40, random)],
  ] as const) {
    for (const command of ['moves', 'solve']) {
      report(
        `lianlian link ${command}, ${name}`,
        ms(timeCommand(['link', command, '-'], formatBoard(board))),
      );
    }
  }
}

/** Plays pairs at random, which leaves the dealer's plan, and asks for a hint the moment after each. */
async function benchHint(): Promise<void> {
  const window = await openGame({
    playthrough: begin(link, { ...RELAXED, columns: 18, rows: 10, shift: 'down' }),
  });
  const random = Random.fromSeed(1);
  const waits = [];
  for (let move = 0; move < 30; move++) {
    const board = await window.board();
    for (const cell of random.pick(listMoves(board))) await window.page.mouse.click(...board.centres[cell]);
    // A hint that is still on show would be no measure of the next.
    if ((await window.board()).names.some((name) => name.endsWith('hinted'))) await window.menu('shuffle');
    const shown = window.page.waitForFunction(
      () => document.querySelector('[aria-label$=hinted], .message') && Date.now(),
    );
    const clicked = await window.inMain(({ Menu }) => {
      Menu.getApplicationMenu().getMenuItemById('hint').click();
      return Date.now();
    });
    waits.push((await (await shown).jsonValue()) - clicked);
    await window.page.locator('.message').waitFor({ state: 'hidden' });
  }
  await window.close();
  report(
    'link: hint on 18x10, menu click to highlight',
    `median ${ms(median(waits))}, worst ${ms(percentile(waits, 1))}`,
    {
      is: 'under 100 ms',
      met: percentile(waits, 1) < 100,
    },
  );
}

function pairsOn(name: string, options): GameBench['frames'][number] {
  const playthrough = () => playPairs(begin(link, options), 1, Random.fromSeed(1));
  async function play(window) {
    const [copy, random] = [playthrough(), Random.fromSeed(2)];
    const { centres } = await window.board();
    for (let pair = 0; pair < 20; pair++) {
      const { state } = copy;
      for (const cell of random.pick(listMoves(pairableOf(state)))) {
        copy.play({ type: 'choose', tile: state.board.cells[cell] });
        await window.page.mouse.click(...centres[cell]);
      }
      await window.page.waitForTimeout(400);
    }
  }
  return { name, playthrough, play };
}

const unhurried = () =>
  begin(link, { ...CLASSIC, mode: 'custom', columns: 4, rows: 8, kinds: 8, seconds: 50 });
const move = (playthrough) => playOn(playthrough, linkBot, { turns: 1, seed: playthrough.inputs.length });

export const linkBench: GameBench = {
  core,
  window: benchHint,
  hourLong: () => ({ fresh: unhurried(), old: playOn(unhurried(), linkBot, { ms: 3_600_000 }), move }),
  input: {
    // Two tiles of different kinds take turns, so every press chooses one.
    async next(window, index) {
      const { cells, centres } = await window.board();
      const point =
        centres[index % 2 === 0 ? 33 : cells.findIndex((kind, cell) => cell > 35 && kind !== cells[33])];
      return { click: point, watch: point };
    },
  },
  frames: [
    pairsOn('30x30 shifting inward', { ...RELAXED, columns: 30, rows: 30, kinds: 40, shift: 'inward' }),
    pairsOn('level 71, with every obstacle', levelOptions(72)),
    pairsOn('Challenge', CHALLENGE),
  ],
};
