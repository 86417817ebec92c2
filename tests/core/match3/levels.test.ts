import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { moveForGoals } from '../../../src-core/games/match3/advice.ts';
import type { Wave } from '../../../src-core/games/match3/cascade.ts';
import { hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import { POINTS_PER_SWAP_LEFT } from '../../../src-core/games/match3/finale.ts';
import { match3 } from '../../../src-core/games/match3/game.ts';
import { leftOf } from '../../../src-core/games/match3/goals.ts';
import { type Goal, signsOf } from '../../../src-core/games/match3/level.ts';
import { LEVEL_IDS, LEVELS } from '../../../src-core/games/match3/levels.ts';
import { levelOptions } from '../../../src-core/games/match3/options.ts';
import { MATCH3_PROGRESS } from '../../../src-core/games/match3/progress.ts';
import { boardOf, type Event, type State } from '../../../src-core/games/match3/state.ts';
import { movesOn } from '../../../src-core/games/match3/swaps.ts';
import { type Board, cellsWhere, kindsOf, type Pair } from '../../../src-core/games/match3/tiles.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { at, levelOn, swapOf } from './boards.ts';
import { playForGoals } from './bot.ts';
import { slowMatched, slowReachableGaps } from './slow.ts';

const LINE_UP: Pair = [at(0, 3), at(0, 2)];
const RED_3: Goal[] = [{ type: 'gems', kind: 1, count: 3 }];

const play = (game: ReturnType<typeof levelOn>, cells = LINE_UP) => game.play(swapOf(game.state, cells));
const wavesIn = (events: readonly Event[]): Wave[] =>
  events.flatMap((event) => ('waves' in event ? event.waves : []));
const firstWave = (text: string, cells = LINE_UP) => wavesIn(play(levelOn(text), cells))[0];
const cellsOf = ({ tiles }: Pick<Board, 'tiles'>, wanted: string) =>
  cellsWhere(tiles, ({ thing }) => thing === wanted);

describe('what a board holds', () => {
  test('ice loses one layer when its gem goes, and none from beside', () => {
    expect(firstWave('11 12 2 1/31').after.ice.slice(0, 9)).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 1]);
  });

  test('a crate breaks from beside and not from a corner, and a chest takes one blow a wave', () => {
    const { after } = firstWave('1 1 2 1/c x . c');
    expect([cellsOf(after, 'crate'), cellsOf(after, 'chest')]).toEqual([[at(1, 1), at(1, 3)], []]);
  });

  test('a blast breaks what it covers, spares fruit, and leaves what is only beside it', () => {
    const { after } = firstWave('1- 1 2 1 . c f m/. . . . c');
    expect(['crate', 'fruit', 'moss'].map((thing) => cellsOf(after, thing))).toEqual([
      [at(1, 4)],
      [at(0, 6)],
      [],
    ]);
  });

  test('a vine holds its gem against a swap, and lets go of it when it is lined up', () => {
    expect(play(levelOn('1 1 2 1v'))).toBeUndefined();
    const { before, after, cleared } = firstWave('1v 1 2 1');
    expect([after.tiles[0], cleared]).toEqual([{ id: before.tiles[0].id, kind: 1 }, [1, 2]]);
  });

  test('moss spreads by one cell after a swap that cleared none, and otherwise not', () => {
    const [far, near] = [levelOn('1 1 2 1/././././././. . . . . . . m'), levelOn('1 1 2 1/m/./././././m')];
    for (const game of [far, near]) play(game);
    expect([
      [at(6, 7), at(7, 7)],
      [at(7, 6), at(7, 7)],
    ]).toContainEqual(cellsOf(far.state, 'moss'));
    expect(cellsOf(near.state, 'moss')).toEqual([at(7, 0)]);
  });

  test('fruit leaves from the lowest cell of its column, and cannot set a rainbow off', () => {
    const low = levelOn('./././././. . f/1 1 2 1/. . #', { goals: [{ type: 'fruit' }] });
    expect(wavesIn(play(low, [at(6, 3), at(6, 2)]))[1].delivered).toEqual([at(6, 2)]);
    expect(low.status.phase).toBe('won');
    expect(play(levelOn('1@ f'), [0, 1])).toBeUndefined();
  });

  test('gems fall across a hole, and slide in under a vine', () => {
    const { before, after } = firstWave('2 2v/#/1 1 2 1', [at(2, 3), at(2, 2)]);
    expect(after.tiles[at(2, 0)]).toBe(before.tiles[at(0, 0)]);
    expect([after.tiles[at(0, 1)].thing, cellsOf(after, 'gap')]).toEqual(['vine', []]);
  });

  test('a cell that nothing can reach stays empty', () => {
    const { after } = firstWave('x x x x x x x x/1 1 2 1', [at(1, 3), at(1, 2)]);
    expect(cellsOf(after, 'gap')).toEqual([at(1, 0), at(1, 1), at(1, 2)]);
  });
});

const SLOW_SIGNS = { hole: '#', gap: '_', fruit: 'o', crate: 'x', chest: 'x', moss: 'x', vine: 'x' };

function expectSoundFall({ before, after, cleared, struck, delivered, made }: Wave) {
  const signs = rowsOf({ ...after, cells: [...after.tiles.keys()] }).map((row) =>
    row.map((cell) => SLOW_SIGNS[after.tiles[cell].thing] ?? 'o'),
  );
  expect(slowReachableGaps(signs)).toEqual([]);
  const astray = before.tiles.filter(({ id, thing }, cell) => {
    const now = after.tiles.findIndex((tile) => tile.id === id);
    if (thing === 'hole') return after.tiles[cell].thing !== 'hole';
    if (thing === 'gap' || struck.includes(cell)) return false;
    if (cleared.includes(cell) || delivered.includes(cell)) return now >= 0;
    const [down, across] = [
      Math.floor(now / after.columns) - Math.floor(cell / after.columns),
      (now % after.columns) - (cell % after.columns),
    ];
    return SLOW_SIGNS[thing] === 'x' ? now !== cell : now < 0 || down < Math.abs(across);
  });
  expect(astray).toEqual([]);
  expect(after.tiles).toEqual(expect.arrayContaining([...made.values()]));
}

test('in any level no tile is lost or rises, no gap is left that a gem could reach, and the goals count true', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: LEVELS.length }), fc.nat(), (number, seed) => {
      const [game, random] = [begin(match3, levelOptions(number), seed), Random.fromSeed(seed)];
      const gone: number[] = [];
      while (isLive(game.status.phase)) {
        const before = game.state as State;
        const waves = wavesIn(game.play(swapOf(before, random.pick(movesOn(boardOf(before))))) as Event[]);
        waves.forEach(expectSoundFall);
        gone.push(...waves.flatMap((wave) => wave.cleared.map((cell) => wave.before.tiles[cell].kind)));
        expect(slowMatched(rowsOf(kindsOf(boardOf(game.state as State))))).toEqual([]);
      }
      const { gathered, options } = game.state as State;
      expect(gathered).toEqual([1, 2, 3, 4, 5, 6].map((kind) => gone.filter((one) => one === kind).length));
      expect(options.level.goals.every((goal) => leftOf(goal, game.state as State) <= 0)).toBe(
        game.status.phase === 'won',
      );
    }),
    { numRuns: 25 },
  ));

describe('the end of a level', () => {
  test('a win turns each swap left into stripes, sets all off, and earns stars by its score', () => {
    const game = levelOn('1 1 2 1/././. . . . 2*', { goals: RED_3, swaps: 11 });
    const finale = play(game).find((event) => event.type === 'finale');
    expect([finale.charged.length, finale.waves[0].blasts.length]).toEqual([10, 11]);
    expect(game.state.tiles.filter(({ power }) => power)).toEqual([]);
    expect(game.status).toMatchObject({ phase: 'won', unranked: false });
    expect(game.status.score).toBeGreaterThan(10 * POINTS_PER_SWAP_LEFT);
    expect(MATCH3_PROGRESS.after({ stars: {} }, game.state)).toEqual({ stars: { 1: 2 } });
  });

  test('the last swap may win; with one of two goals open it loses, with no finale, star or rank', () => {
    const [won, lost] = [RED_3, [...RED_3, { type: 'ice' } as const]].map((goals) =>
      levelOn('1 1 2 1/./././././. . . 2*/. . . . . . . 62', { goals, swaps: 1 }),
    );
    play(won);
    expect(play(lost).map(({ type }) => type)).toEqual(['swapped']);
    expect([won.status.phase, lost.status]).toMatchObject(['won', { phase: 'lost', unranked: true }]);
    expect(MATCH3_PROGRESS.after({ stars: {} }, lost.state)).toEqual({ stars: {} });
  });

  test('a board with no room left for a move is lost', () => {
    const { state } = levelOn(['1 1 m 2 2 m 1 1', ...Array(7).fill('m m m m m m m m')].join('/'));
    const walled = { ...state, phase: 'playing', stuck: true } as const;
    expect(match3.act(walled, match3.dealer(walled)).state.phase).toBe('lost');
  });

  test('cannot be brought on by Finish, nor put off by a reshuffle', () => {
    const game = levelOn('1 1 2 1/./././1 1 2 1');
    play(game);
    expect([game.play({ type: 'finish' }), game.play(shuffleAction(game.state))]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('the hint', () => {
  test.each<[string, string, Goal]>([
    ['ice', '1 11 2 1', { type: 'ice' }],
    ['its kind of gem', '1 1 2 1', { type: 'gems', kind: 1, count: 30 }],
    ['fruit', '1 1 2 1', { type: 'fruit' }],
  ])('takes a three that works on %s before a four that does not', (_, row, goal) => {
    const above = goal.type === 'fruit' ? 'f' : '.';
    const { state } = levelOn(`${above}/${row}/./././. . . . . . 2/. . . . 2 2 . 2/. . . . . . . 62`, {
      goals: [goal],
    });
    expect(moveForGoals(state)).toEqual([at(1, 2), at(1, 3)]);
  });

  test('is the same whatever will fall', () =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: LEVELS.length }), fc.nat(), (number, seed) => {
        const state = begin(match3, levelOptions(number), seed).state as State;
        expect(hintAction({ ...state, random: Random.fromSeed(seed + 1).state })).toEqual(hintAction(state));
      }),
      { numRuns: 20 },
    ));
});

describe('the sixty levels', () => {
  test('have ids and boards of their own, goals that are on them, and stars that rise', () => {
    expect([new Set(LEVEL_IDS).size, new Set(LEVELS.map(({ board }) => board)).size]).toEqual([60, 60]);
    for (const [index, level] of LEVELS.entries()) {
      const state = v.parse(match3.schemas.state, begin(match3, levelOptions(index + 1)).state);
      for (const goal of level.goals) {
        expect(leftOf(goal, state)).toBeGreaterThan(0);
        if (goal.type === 'gems') expect(goal.kind).toBeLessThanOrEqual(level.kinds);
      }
      expect(level.stars[1]).toBeGreaterThan(level.stars[0]);
    }
  });

  test('bring in one new thing at a time', () => {
    const firstWith = (has: (sign) => boolean) => 1 + LEVELS.findIndex((level) => signsOf(level).some(has));
    const things = ['fruit', 'crate', 'chest', 'vine', 'moss'].map((wanted) =>
      firstWith(({ thing }) => thing === wanted),
    );
    expect([...[1, 2].map((layers) => firstWith(({ ice }) => ice === layers)), ...things]).toEqual([
      4, 11, 8, 21, 25, 31, 41,
    ]);
  });

  test('can each be won by the bot', () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => seed);
    expect(
      LEVELS.filter((level) => !seeds.some((seed) => playForGoals(level, seed).phase === 'won')),
    ).toEqual([]);
  });

  test('open one after another', () => {
    const offered = (level: number, stars = {}) =>
      match3.offers.levels.options({ today: '', progress: { match3: { stars } }, level })?.level.id;
    expect([offered(1), offered(2), offered(2, { 1: 1 }), offered(61, { 60: 3 })]).toEqual([
      1,
      undefined,
      2,
      undefined,
    ]);
  });
});

test.each<[string, object]>([
  ['no level', { level: undefined }],
  ['a level in another mode', { mode: 'zen' }],
  ['an unknown id', { level: { ...LEVELS[0], id: 999 } }],
  ['rows of unequal length', { level: { ...LEVELS[0], board: '.... ... ....' } }],
  ['an unknown sign', { level: { ...LEVELS[0], board: '... .?. ...' } }],
  ['too few kinds for a cascade to end', { level: { ...LEVELS[0], kinds: 2 } }],
])('options with %s are refused', (_, damage) => {
  expect(v.is(match3.schemas.options, { ...levelOptions(1), ...damage })).toBe(false);
});
