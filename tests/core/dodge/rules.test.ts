import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MIDDLE } from '../../../src-core/games/dodge/arena.ts';
import { bouncesOf, spotOf } from '../../../src-core/games/dodge/balls.ts';
import { dodge } from '../../../src-core/games/dodge/game.ts';
import { RISING } from '../../../src-core/games/dodge/options.ts';
import { act, start } from '../../../src-core/games/dodge/rules.ts';
import type { State } from '../../../src-core/games/dodge/state.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { withScore } from '../../../src-core/profile/scores.ts';
import { begin } from '../../support/bots.ts';
import { leastGap, stepBall } from './slow.ts';

const anyStart = fc
  .tuple(fc.integer({ min: 1, max: 50 }), fc.nat())
  .map(([balls, seed]) => start({ balls }, seed));
const stillBall = (x: number, y: number) => ({ x, y, vx: 0, vy: 0, colour: 0, from: 0 });

/** A game under way, with one harmless ball in a corner unless it is given others. */
function gameWith(changes: Partial<State> = {}, options = { balls: 1 }) {
  const snapshot = begin(dodge, options).snapshot();
  const state = { ...snapshot.state, phase: 'playing', balls: [stillBall(1500, 1500)], ...changes };
  return Playthrough.resume(dodge, { ...snapshot, state });
}

describe('against the slow version', () => {
  test('a ball is where bouncing it a tick at a time puts it, whatever the others do', () =>
    fc.assert(
      fc.property(anyStart, fc.nat(4000), ({ balls }, ticks) => {
        for (const ball of balls) {
          let [slow, turns] = [{ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy }, 0];
          for (let tick = 0; tick < ticks; tick++) {
            const next = stepBall(slow);
            turns += Number(next.vx !== slow.vx) + Number(next.vy !== slow.vy);
            slow = next;
          }
          expect(spotOf(ball, ticks)).toEqual({ x: slow.x, y: slow.y });
          // A ball that stands exactly on a wall may be counted a tick sooner.
          expect(Math.abs(bouncesOf(ball, ticks) - turns)).toBeLessThanOrEqual(1);
        }
      }),
      { numRuns: 15 },
    ));

  test('a drag of any length ends at the first thing in its way, and otherwise arrives', async () => {
    const offset = fc.oneof(
      fc.integer({ min: -96_000, max: 96_000 }),
      fc.integer({ min: -28_000, max: 28_000 }),
    );
    const endings = new Set<string>();
    await fc.assert(
      fc.property(anyStart, offset, offset, (ready, x, y) => {
        const { square, phase } = act({ ...ready, phase: 'playing' }, [x, y]).state;
        endings.add(phase);
        const gap = leastGap(MIDDLE, square, ready.balls);
        if (phase === 'playing') {
          expect(square).toEqual({ x: MIDDLE.x + x, y: MIDDLE.y + y });
          expect(gap).toBeGreaterThan(-4);
        } else {
          expect(gap).toBeLessThanOrEqual(0.01);
          expect(gap).toBeGreaterThan(-145);
        }
      }),
      { numRuns: 400 },
    );
    expect(endings).toEqual(new Set(['playing', 'lost']));
  });

  test('a square that stands still is hit on the same tick', () =>
    fc.assert(
      fc.property(anyStart, ({ balls }) => {
        const game = gameWith({ balls });
        game.advance(4000);
        let [slow, ms] = [balls.map(stepBall), 10];
        const isHit = () =>
          slow.some((ball) => Math.abs(ball.x - MIDDLE.x) < 4000 && leastGap(MIDDLE, MIDDLE, [ball]) <= 0);
        for (; ms < 4000 && !isHit(); ms += 10) slow = slow.map(stepBall);
        expect([game.elapsed, game.status.phase]).toEqual([ms, isHit() ? 'lost' : 'playing']);
        expect(ms).toBeGreaterThan(1500);
      }),
      { numRuns: 30 },
    ));
});

test('balls differ in place, colour, speed and direction, and none starts near the square', () => {
  const balls = [1, 2, 3, 4].flatMap((seed) => start({ balls: 50 }, seed).balls);
  const kinds = (of: (ball) => unknown) => new Set(balls.map(of)).size;
  expect([kinds(({ x, y }) => `${x} ${y}`), kinds(({ colour }) => colour)]).toEqual([200, 7]);
  expect(kinds(({ vx, vy }) => Math.round(Math.hypot(vx, vy) / 20))).toBeGreaterThan(7);
  expect(kinds(({ vx, vy }) => Math.floor((4 * Math.atan2(vy, vx)) / Math.PI))).toBe(8);
  expect(leastGap(MIDDLE, MIDDLE, balls)).toBeGreaterThan(12_000);
});

test('a key or taking hold starts the game; until then nothing moves', () => {
  const [byKey, byMouse] = [begin(dodge), begin(dodge)];
  byKey.advance(500);
  expect([byKey.elapsed, byKey.play([10, 0]), byKey.play('pause')]).toEqual([0, undefined, undefined]);
  byKey.play({ key: 'left', down: true });
  byMouse.play('start');
  expect([byKey.status.phase, byMouse.status.phase]).toEqual(['playing', 'playing']);
});

test('held keys move the square, no faster aslant, until the wall ends the game', () => {
  const game = gameWith();
  const after = (key, down: boolean, ms: number) => {
    game.play({ key, down });
    game.advance(ms);
    return [game.state.square.x - MIDDLE.x, game.state.square.y - MIDDLE.y];
  };
  expect(after('right', true, 100)).toEqual([3400, 0]);
  expect(after('down', true, 100)).toEqual([5800, 2400]);
  expect(after('up', true, 100)).toEqual([9200, 2400]);
  after('up', false, 5000);
  expect([game.status.phase, game.state.square.y >= 58_200, game.play([0, -5000])]).toEqual([
    'lost',
    true,
    undefined,
  ]);
});

test('the score is the seconds survived, to the tenth, and the longer game ranks first', () => {
  const table = [12_399, 12_400, 9000].reduce((tables, ms, index) => {
    const game = gameWith();
    game.advance(ms);
    const { mode, status, elapsed } = game;
    const run = { id: `run-${index}`, game: dodge, mode, status, elapsed, marks: [] };
    return { 'dodge/fixed/1': withScore(tables, run, '', '2027-01-04') };
  }, {})['dodge/fixed/1'];
  expect(table.scores.map(({ score }) => score)).toEqual([12.4, 12.3, 9]);
});

test('the fourth pause marks the score; a pause lets go of the keys, and stops with no play between are one', () => {
  const game = gameWith({ held: ['left'] });
  const marks = [1, 2, 3, 4].map(() => {
    game.advance(1);
    expect([game.play('pause'), game.play('pause')]).toEqual([[], undefined]);
    return game.marks;
  });
  expect([marks, game.state.held]).toEqual([[[], [], [], ['pause']], []]);
});

describe('Rising', () => {
  test('announces a ball a second and a half before it enters, where and as it was announced', () => {
    const game = gameWith({}, RISING);
    expect(game.advance(3499).events).toEqual([]);
    const [announced] = game.advance(1).events as { type: string; ball: unknown }[];
    expect([announced.type, game.advance(1499).events]).toEqual(['announced', []]);
    expect(game.advance(1).events).toEqual([{ type: 'entered', ball: announced.ball }]);
    expect([game.state.balls.length, game.state.coming]).toEqual([2, []]);
  });

  test('a ball waits while the square is near its place, and that holds no other back', () => {
    const game = gameWith({ coming: [{ ...stillBall(MIDDLE.x, MIDDLE.y), from: 1 }] }, RISING);
    game.advance(5000);
    expect([game.status.phase, game.state.balls.length, game.state.coming.length]).toEqual(['playing', 2, 1]);
    game.play([game.state.balls[1].x > MIDDLE.x ? -20_000 : 20_000, 0]);
    expect(game.advance(10).events).toMatchObject([{ type: 'entered', ball: { ...MIDDLE, from: 501 } }]);
  });

  test('stops at fifty balls', () => {
    const game = gameWith({ balls: Array(50).fill(stillBall(1500, 1500)) }, RISING);
    expect(game.advance(6000).events).toEqual([]);
  });

  test('is the first game, and it and each number of balls have their own tables', () => {
    const tables = [dodge.defaults, { balls: 3 }, { balls: 50 }].map((options) => dodge.mode(options).table);
    expect(tables).toEqual(['rising', 'fixed/3', 'fixed/50']);
  });
});
