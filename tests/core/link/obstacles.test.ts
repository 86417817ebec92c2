import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindsOf, pairableOf, tilesOf } from '../../../src-core/games/link/board.ts';
import { GUIDED_TURNS, shuffleAction } from '../../../src-core/games/link/dealer.ts';
import { link } from '../../../src-core/games/link/game.ts';
import { leftToGoal } from '../../../src-core/games/link/goals.ts';
import { LAYOUT_IDS } from '../../../src-core/games/link/layouts.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import {
  CHALLENGE,
  CLASSIC,
  dealable,
  optionsForBoard,
  RELAXED,
} from '../../../src-core/games/link/options.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import { SHIFT_IDS } from '../../../src-core/games/link/shifts.ts';
import { solve } from '../../../src-core/games/link/solver/solve.ts';
import { gridOf, rowsOf, STONE } from '../../../src-core/grid.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { timeOf } from '../../../src-core/profile/scores.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { gameOn, shuffled } from './boards.ts';
import { choose } from './bot.ts';
import { ICED, meltLone, movesAmong, removeAmong, winnableAmong } from './slow-obstacles.ts';

const click = (game, ...tiles: number[]) => choose(...tiles).flatMap((input) => game.play(input) ?? []);
const seenIn = (state) =>
  rowsOf({
    ...state.board,
    cells: kindsOf(state).cells.map(
      (kind, cell) => kind + (state.ice.includes(state.board.cells[cell]) ? ICED : 0),
    ),
  });

/** A game on drawn rows, with the state's coats as given. */
function coated(rows: number[][], coats, options = {}) {
  const snapshot = begin(link, { ...optionsForBoard(gridOf(rows)), ...options }).snapshot();
  return Playthrough.resume(link, {
    ...snapshot,
    state: { ...(snapshot.state as object), ...coats },
  });
}

const anyShift = fc.constantFrom(...SHIFT_IDS);
const anyObstacles = fc.record({ stones: fc.nat(24), ice: fc.nat(40), hidden: fc.nat(40), fuses: fc.nat(8) });
const anyDeal = (longest: number, layouts) =>
  fc
    .record({
      layout: layouts,
      columns: fc.integer({ min: 2, max: longest }),
      rows: fc.integer({ min: 2, max: longest }),
      kinds: fc.integer({ min: 1, max: 40 }),
      shift: anyShift,
      obstacles: anyObstacles,
    })
    .map((wish) => dealable({ ...RELAXED, ...wish }));
const SMALL = anyDeal(5, fc.constant('rectangle'));
const LARGE = anyDeal(16, fc.oneof(fc.constant('rectangle'), fc.constantFrom(...LAYOUT_IDS)));

/** Plainly shuffled, with stones in some gaps and ice on some tiles. Many such boards are dead. */
const anyHeap = fc
  .record({ shift: anyShift, seed: fc.nat(), gaps: fc.nat(5) })
  .map(({ shift, seed, gaps }) => {
    const random = Random.fromSeed(seed);
    const board = shuffled(5, 3, 4, random, gaps);
    const cells = board.cells.map((kind) =>
      kind ? kind + (random.below(4) ? 0 : ICED) : -random.below(2) || 0,
    );
    const rows = meltLone(rowsOf({ ...board, cells }));
    const ice = rows.flat().flatMap((value, cell) => (value > ICED ? [cell + 1] : []));
    return { shift, rows, ice, plain: rows.map((line) => line.map((value) => value % ICED)), random };
  });

describe('against the plain rules', () => {
  test('stones and ice allow the same moves, and leave the same board', () =>
    fc.assert(
      fc.property(anyHeap, ({ shift, rows: first, ice, plain, random }) => {
        const game = coated(plain, { ice }, { shift });
        for (let rows = first; ;) {
          const moves = movesAmong(rows);
          const cells = moves.map((pair) => pair.map(([row, column]) => row * 5 + column));
          expect([seenIn(game.state), new Set(listMoves(pairableOf(game.state)).map(String))]).toEqual([
            rows,
            new Set(cells.map(String)),
          ]);
          if (moves.length === 0) return;
          const move = random.below(moves.length);
          click(game, ...cells[move].map((cell) => game.state.board.cells[cell]));
          rows = removeAmong(rows, moves[move], shift);
        }
      }),
      { numRuns: 400 },
    ));

  test('the solver agrees with an exhaustive search', async () => {
    const verdicts = { winnable: 0, dead: 0 };
    await fc.assert(
      fc.property(anyHeap, fc.boolean(), ({ shift: any, rows, ice, plain }, still) => {
        const [tiles, shift] = [{ ...tilesOf(gridOf(plain)), ice }, still ? 'none' : any];
        const outlook = solve(tiles, shift);
        expect(outlook.verdict).toBe(winnableAmong(rows, shift) ? 'winnable' : 'dead');
        if (outlook.verdict === 'winnable')
          expect(followPlan(tiles, shift, outlook.solution)).toEqual(outlook.solution);
        verdicts[outlook.verdict]++;
      }),
      { numRuns: 1500 },
    );
    expect(Math.min(verdicts.winnable, verdicts.dead)).toBeGreaterThan(100);
  });

  test('an exhaustive search wins every small deal, and every reshuffle of one', () =>
    fc.assert(
      fc.property(SMALL, fc.nat(), (options, seed) => {
        const game = begin(link, options, seed);
        const { shift } = game.state.options;
        expect(winnableAmong(seenIn(game.state), shift)).toBe(true);
        click(game, ...listMoves(pairableOf(game.state))[0].map((cell) => game.state.board.cells[cell]));
        if (game.play(shuffleAction(game.state))) expect(winnableAmong(seenIn(game.state), shift)).toBe(true);
      }),
      { numRuns: 200 },
    ));
});

test("the dealer's solution wins any deal with no fuse running out, and any reshuffle however late", async () => {
  let moved = 0;
  await fc.assert(
    fc.property(LARGE, fc.nat(), fc.nat(6), (options, seed, spared) => {
      const game = begin(link, options, seed);
      const random = Random.fromSeed(seed);
      const { solution } = game.state;
      expect([
        click(game, ...solution.slice(0, -1).flat()).filter(({ type }) => type === 'paired').length,
        game.state.burnt,
      ]).toEqual([solution.length - 1, 0]);
      while (game.play('undo'));
      for (let left = solution.length; left > 1 + spared && !game.state.stuck; left--)
        click(
          game,
          ...random.pick(listMoves(pairableOf(game.state))).map((cell) => game.state.board.cells[cell]),
        );
      const before = game.state.board.cells.map(Math.sign).join();
      expect(game.play(shuffleAction(game.state))).toBeDefined();
      moved += Number(before !== game.state.board.cells.map(Math.sign).join());
      click(game, ...game.state.solution.flat());
      expect(game.status.phase).toBe('won');
    }),
    { numRuns: 1000 },
  );
  expect(moved).toBeGreaterThan(0);
});

test('a board whose stones wall its tiles in has no reshuffle', () => {
  const wall = [STONE, STONE, STONE, STONE, STONE];
  expect(shuffleAction(coated([wall, [STONE, 1, STONE, 1, STONE], wall], {}).state)).toBeUndefined();
});

test('a frozen tile cannot be chosen or hinted, and freeing the last one wins a rescue', () => {
  const game = coated([[2, 1, 1, 2, 3, 3]], { ice: [4], phase: 'ready', score: 0 }, { goal: 'rescue' });
  expect([game.play(choose(4)[0]), game.play({ type: 'hint', pair: [1, 4], proven: true })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(click(game, 2, 3).at(-1)).toEqual({ type: 'thawed', tiles: [4] });
  expect([leftToGoal(game.state), game.status]).toMatchObject([0, { phase: 'won', score: 10 + 4 * 20 }]);
});

test('a fuse may be put out on its last move; after that it costs ten seconds, with a limit or without', () => {
  const rows = [[1, 1, 2, 2, 3, 3, 4, 4]];
  const [timed, untimed] = [100, 0].map((seconds) =>
    coated(
      rows,
      {
        fuses: [
          [3, 2],
          [5, 2],
        ],
      },
      { mode: 'custom', seconds },
    ),
  );
  for (const game of [timed, untimed])
    expect(click(game, 1, 2, 3, 4).at(-1)).toEqual({ type: 'burnt', tile: 5 });
  expect([timed.state.msLeft, timeOf(timed), timeOf(untimed), untimed.state.fuses]).toEqual([
    90_000,
    0,
    10_000,
    [],
  ]);
});

test('only tiles and stones go into a board file, which reads back with its shift rule', () => {
  const { state } = begin(link, { ...RELAXED, shift: 'inward', obstacles: { stones: 6 } });
  const { board, shift } = link.boardFile.read(link.boardFile.write(state));
  expect([board, shift, link.boardFile.canHold(state)]).toEqual([kindsOf(state), 'inward', true]);
  expect(link.boardFile.canHold(begin(link, { ...RELAXED, obstacles: { hidden: 2 } }).state)).toBe(false);
});

test('a guided deal opens with a pair of no turn, one of one, and one of two', () => {
  for (let seed = 0; seed < 200; seed++) {
    const game = begin(link, { ...CLASSIC, guided: true }, seed);
    const paired = click(game, ...game.state.solution.flat()).filter(({ type }) => type === 'paired');
    expect([paired.slice(0, 3).map(({ route }) => route.turns), paired.length]).toEqual([GUIDED_TURNS, 40]);
  }
});

describe('Challenge', () => {
  test('is 13 rounds under 13 shift rules; each adds a hint and a reshuffle, and time left is a bonus', () => {
    const game = begin(link, CHALLENGE);
    const rounds = [];
    do {
      const { options, hints, shuffles, score, msLeft, solution } = game.state;
      const points = click(game, ...solution.flat()).reduce((sum, { points: more = 0 }) => sum + more, 0);
      rounds.push([options.shift, hints, shuffles, game.state.score - score - points === msLeft / 200]);
    } while (game.play({ type: 'next-round' }));
    expect(rounds).toEqual(SHIFT_IDS.map((shift, index) => [shift, 3 + index, 3 + index, true]));
    expect(game.status.phase).toBe('won');
  });

  test('ends at a dead end with no reshuffle left', () => {
    const game = gameOn('1 2 3 / 2 1 3', { mode: 'challenge', shuffles: 0 });
    click(game, 3, 6);
    expect(game.status.phase).toBe('lost');
  });
});
