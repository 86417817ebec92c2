import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../../src-core/games/match3/cascade.ts';
import { dealer, hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import { match3 } from '../../../src-core/games/match3/game.ts';
import { TIME_BANK } from '../../../src-core/games/match3/rules.ts';
import { type Action, boardOf, type State } from '../../../src-core/games/match3/state.ts';
import { bestMove } from '../../../src-core/games/match3/swaps.ts';
import { idsAt, kindsOf, type Pair } from '../../../src-core/games/match3/tiles.ts';
import { filled, rowsOf } from '../../../src-core/grid.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { playOn } from '../../support/bots.ts';
import { at, gameOn, LAST_MOVE, plainBoard, swapOf, tilesFrom } from './boards.ts';
import { match3Bot } from './bot.ts';
import { slowMatched, slowSwaps } from './slow.ts';

const THREE = '1 1 2 1';
const LINE_UP: Pair = [at(0, 3), at(0, 2)];

const begin = (mode: State['options']['mode'], seed = 1) => Playthrough.begin(match3, { mode }, seed, 'test');
const bestOf = (state: State) => swapOf(state, bestMove(boardOf(state)));
const byId = ({ tiles }: State) => tiles.toSorted((a, b) => a.id - b.id);

function expectPlayable({ tiles }: State) {
  const rows = rowsOf(kindsOf(plainBoard(tiles)));
  expect(slowMatched(rows)).toEqual([]);
  if (!tiles.some(({ power }) => power))
    expect(slowSwaps(rows).some(({ matched }) => matched > 0)).toBe(true);
}

describe('a swap', () => {
  test.each<[string, Pair]>([
    ['lines up nothing', [at(5, 5), at(5, 6)]],
    ['is diagonal', [at(1, 3), at(0, 2)]],
    ['wraps round the edge', [at(1, 7), at(2, 0)]],
    ['is of a tile with itself', [at(1, 7), at(1, 7)]],
    ['moves one special tile to no purpose', [at(4, 0), at(4, 1)]],
  ])('is refused, and starts no clock, if it %s', (_, cells) => {
    const game = gameOn('1 1 2 1/. . . 1 . . . 1@/././2*', 'timed');
    expect(game.play(swapOf(game.state, cells))).toBeUndefined();
    expect(game.status.phase).toBe('ready');
  });

  // The first swap clears three tiles of the bottom row, so the first three columns drop by one.
  test.each<[string, string, Pair, boolean]>([
    ['counts if its tiles come to rest side by side', '2 1 2/. . . 2/./.', [at(3, 0), at(3, 1)], true],
    ['is refused if the fall parts its tiles', '. . 2 1 2 2/././.', [at(3, 2), at(3, 3)], false],
    ['is refused if one of its tiles is cleared', './././2 1 1', [at(7, 0), at(6, 0)], false],
  ])('made during a cascade %s', (_, middle, seen, counts) => {
    const game = gameOn(`./././${middle}/1 1 . 1`);
    const swap = swapOf(game.state, seen);
    // Judged on the board as it was before the fall, each would go the other way.
    expect(match3.act(game.state, swap) === undefined).toBe(counts);
    game.play(swapOf(game.state, [at(7, 3), at(7, 2)]));
    expect(game.play(swap) !== undefined).toBe(counts);
  });
});

describe('the board', () => {
  test('is dealt at rest, with all six kinds and a move', () =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { state } = begin('timed', seed);
        expectPlayable(state);
        expect(new Set(kindsOf(boardOf(state)).cells)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
      }),
    ));

  test('stays playable, and a reshuffle keeps every tile and its power', () => {
    const game = begin('zen');
    for (let seed = 0; seed < 60; seed++) {
      const before = playOn(game, match3Bot, { turns: 8, seed }).state as State;
      expectPlayable(before);
      game.play(shuffleAction(before));
      expectPlayable(game.state);
      expect(game.state.tiles).not.toEqual(before.tiles);
      expect(byId(game.state)).toEqual(byId(before));
    }
  });

  test('reshuffles itself when no move is left, and undo goes back past the dead board', () => {
    const game = gameOn(LAST_MOVE.board, 'zen', {}, LAST_MOVE.seed);
    const before = game.state;
    expect(game.play(swapOf(before, LAST_MOVE.swap))).toMatchObject([
      { type: 'swapped' },
      { type: 'shuffled', forced: true },
    ]);
    expectPlayable(game.state);
    game.play('undo');
    expect(game.state).toEqual(before);
  });

  test('is dealt anew when its tiles are too much alike to reshuffle', () => {
    const { state } = gameOn('.');
    const alike = { ...state, stuck: true, tiles: state.tiles.map(({ id }) => ({ id, kind: 1 })) };
    expectPlayable(match3.act(alike, dealer(alike)).state);
  });
});

describe('the hint', () => {
  test('is the swap that lines up the most, whatever would fall in', () =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { state } = gameOn('1 1 2 1/././. . 2/2 2 1 2 2', 'zen', {}, seed);
        expect(hintAction(state)).toEqual({ type: 'hint', pair: idsAt(state.tiles, [at(3, 2), at(4, 2)]) });
      }),
      { numRuns: 10 },
    ));

  test('falls back on special tiles, and is absent when there is no move', () => {
    expect(bestMove(plainBoard(tilesFrom('./. 1* 2-')))).toEqual([at(1, 1), at(1, 2)]);
    expect(hintAction(gameOn('./. 1* . 2-').state)).toBeUndefined();
  });

  test('marks the game, and goes with the next swap', () => {
    const game = gameOn(THREE);
    game.play(hintAction(game.state));
    expect(game.marks).toEqual(['hint']);
    game.play({ type: 'swap', pair: game.state.hint });
    expect(game.state).toMatchObject({ hint: null, swaps: 1 });
  });
});

describe('Timed', () => {
  test('runs for 60 seconds from the first swap', () => {
    const game = begin('timed');
    game.advance(5000);
    game.play(bestOf(game.state));
    game.advance(100_000);
    expect(game).toMatchObject({ elapsed: 60_000, status: { phase: 'lost' } });
  });

  test('earns less time for the same points as the score grows', () => {
    const earned = [0, 5000, 50_000].map((score) => {
      const game = gameOn(THREE, 'timed', { score, msLeft: 10_000 });
      game.play(swapOf(game.state, LINE_UP));
      return game.state.msLeft - 10_000;
    });
    expect(earned[0]).toBeGreaterThan(earned[1]);
    expect(earned[1]).toBeGreaterThan(earned[2]);
    expect(earned[2]).toBeGreaterThan(0);
  });

  test('ends even for a player who makes the best swap five times a second', () => {
    const game = playOn(begin('timed'), (state: State) => ({ wait: 200, inputs: [bestOf(state)] }), {
      turns: 2000,
    });
    expect(game.status.phase).toBe('lost');
    expect(game.elapsed).toBeLessThan(60_000 + TIME_BANK.ms);
  });

  test('counts the whole cascade of a swap in the last millisecond, and no swap after it', () => {
    const game = gameOn('1@ 2@', 'timed', { phase: 'playing', msLeft: 1, score: 1e9 });
    const [event] = game.play(swapOf(game.state, [0, 1]));
    const { events } = game.advance(1);
    const last = events.flatMap((one) => (one.type === 'finale' ? one.waves : []));
    const points = event.type === 'swapped' && event.waves.reduce((sum, wave) => sum + wave.points, 0);
    expect(points).toBeGreaterThanOrEqual(640);
    expect(game.status).toMatchObject({ phase: 'lost', score: 1e9 + points + pointsOf(last) });
    expect(match3.act(game.state, bestOf(game.state))).toBeUndefined();
  });
});

test('Moves ends with the thirtieth swap, and then gives no hint', () => {
  const game = playOn(begin('moves'), match3Bot);
  expect(game.inputs.filter(([, input]) => (input as Action).type === 'swap')).toHaveLength(30);
  expect(game.status.phase).toBe('won');
  expect(match3.act(game.state, hintAction(game.state as State))).toBeUndefined();
});

test.each(['moves', 'timed'] as const)(
  '%s ends by setting off the special tiles, except in a released game',
  (mode) => {
    const { state } = gameOn('1 1 2 1/./././././. . . . . . 2*', mode, { swaps: 29, msLeft: 1, score: 1e9 });
    const [now, released] = [true, undefined].map((finale) => {
      const swapped = match3.act({ ...state, options: { mode, finale } }, swapOf(state, LINE_UP)).state;
      return mode === 'timed' ? match3.advance(swapped, 1).state : swapped;
    });
    expect([now, released].map(({ tiles }) => tiles.some(({ power }) => power))).toEqual([false, true]);
    expect(now.score).toBeGreaterThanOrEqual(released.score + 90);
  },
);

test('in Zen, an undone swap brings the same tiles when it is made again', () => {
  const game = begin('zen');
  const swap = bestOf(game.state);
  game.play(swap);
  const after = game.state;
  game.play('undo');
  expect(game.status.score).toBe(0);
  game.play(swap);
  expect(game.state).toEqual(after);
});

describe('what comes from a file', () => {
  const { state } = gameOn(THREE);
  const ids = state.tiles.map(({ id }) => id);
  const kinds = (text: string) => kindsOf(plainBoard(tilesFrom(text))).cells;
  const undealt = match3.start({ mode: 'zen' }, 1);

  test.each<[string, State, Action]>([
    ['a swap of unknown tiles', state, { type: 'swap', pair: [999, 1] }],
    ['a swap before the deal', undealt, { type: 'swap', pair: [1, 2] }],
    ['a hint that is no move', state, { type: 'hint', pair: [63, 64] }],
    ['a deal in mid-game', state, { type: 'deal', kinds: kinds(THREE) }],
    ['a deal with a run', undealt, { type: 'deal', kinds: kinds('1 1 1 2 1') }],
    ['a deal with no move', undealt, { type: 'deal', kinds: kinds('.') }],
    ['a reshuffle that copies a tile', state, { type: 'shuffle', ids: ids.with(63, 62) }],
    ['a reshuffle into a run', state, { type: 'shuffle', ids: ids.with(2, 4).with(3, 3) }],
  ])('%s is refused', (_, before, action) => {
    expect(match3.act(before, action)).toBeUndefined();
  });

  test.each<[string, object]>([
    ['too few tiles', { tiles: state.tiles.slice(1) }],
    ['a seventh kind', { tiles: state.tiles.with(0, { id: 1, kind: 7 }) }],
    ['two tiles with one id', { tiles: state.tiles.with(0, { id: 2, kind: 1 }) }],
    ['an id that is yet to be given out', { nextId: 64 }],
    ['random numbers that would cascade for ever', { random: filled(4, 0) }],
  ])('a state with %s is refused', (_, damage) => {
    expect(v.is(match3.schemas.state, state)).toBe(true);
    expect(v.is(match3.schemas.state, { ...state, ...damage })).toBe(false);
  });
});
