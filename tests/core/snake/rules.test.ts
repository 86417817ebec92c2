import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src-core/games/snake/directions.ts';
import { snake } from '../../../src-core/games/snake/game.ts';
import { ENDLESS, levelOptions, type Options, SIZES } from '../../../src-core/games/snake/options.ts';
import { gazeOf, hazardAhead } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { placeOf } from '../../../src-core/grid.ts';
import { passTime } from '../../../src-core/play/position.ts';
import { begin, playOn, restarted } from '../../support/bots.ts';
import { greedyWay, steer, tourBot } from './bot.ts';
import { drawn, sketch } from './drawn.ts';
import { SlowSnake } from './reference.ts';

const press = (state: State, ...keys): State =>
  keys.reduce((now, to) => snake.act(now, { type: 'steer', to })?.state ?? now, state);
const steps = (state: State, count = 1) =>
  passTime(snake, { state, elapsed: 0 }, count * state.options.stepMs).position.state;

describe('the start', () => {
  test('Endless is 17 by 15 with walls at 135 ms, on the middle row and heading right', () => {
    const { state } = begin(snake);
    expect(state.options).toEqual({ columns: 17, rows: 15, stepMs: 135, food: 1, arena: 'walls' });
    expect(state.body.map((cell) => placeOf(state.options, cell).join())).toEqual(['8,5', '8,4', '8,3']);
  });

  test.each([
    ['up', [7, 5]],
    ['down', [9, 5]],
    ['right', [8, 6]],
    ['left', [8, 6]],
  ])('nothing moves until a key, and %s takes the first step at once', (key, place) => {
    const game = begin(snake);
    const before = game.state;
    game.advance(60_000);
    expect([game.state, game.elapsed]).toEqual([before, 0]);
    game.play(steer(key));
    expect([game.status.phase, placeOf(ENDLESS, game.state.body[0])]).toEqual(['playing', place]);
  });
});

describe('steering', () => {
  const open = drawn('...... .cba.. ......');

  test('two keys within one step make a U-turn', () => {
    expect(sketch(steps(press(open, 'up', 'left'), 2))).toBe('..ab.. ...c.. ......');
  });

  test('the face follows a key before the body does', () => {
    const turned = press(open, 'up', 'left');
    expect([gazeOf(turned), turned.body]).toEqual(['left', open.body]);
  });

  test('keys straight on or straight back take no place in the queue, and a third turn is dropped', () => {
    expect(press(open, 'right', 'left', 'up', 'up', 'down', 'left', 'down').turns).toEqual(['up', 'left']);
  });

  test('no keys at any moments make a short snake bite itself', async () => {
    const bursts = fc.array(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 5 }), { size: 'medium' });
    const short = drawn('...... dcba.. ...... ......', { arena: 'wrap' });
    await fc.assert(
      fc.property(bursts, (all) => {
        expect(all.reduce((state, keys) => steps(press(state, ...keys)), short).phase).toBe('playing');
      }),
    );
  });
});

describe('a step', () => {
  test('onto food gives 10 points and one segment', () => {
    const fed = steps(drawn('...... cba*.. ......'));
    expect([sketch(fed), fed.score, fed.food.length]).toEqual(['...... dcba.. ......', 10, 1]);
  });

  test.each([
    ['wall', '...... ...cba ......', 'right'],
    ['wall', '.cba.. ...... ......', 'up'],
    ['wall', '...... abc... ......', 'left'],
    ['wall', '...... ...... .cba..', 'down'],
    ['rock', '...... cba#.. ......', 'right'],
    ['body', '.cde.. .ba... ......', 'up'],
  ])('into a %s ends the game, and moves nothing: %s', (hazard, board, key) => {
    const ended = steps(press(drawn(board), key), 3);
    expect([ended.phase, hazardAhead(ended), sketch(ended)]).toEqual(['lost', hazard, board]);
  });

  test('may enter the cell that the tail is leaving', () => {
    expect(sketch(steps(press(drawn('.cd... .ba... ......'), 'up')))).toBe('.da... .cb... ......');
  });

  test('over an open edge comes back at the other', () => {
    const wrapping = drawn('...cba ...... ......', { arena: 'wrap' });
    expect(sketch(steps(wrapping))).toBe('a...cb ...... ......');
    expect(sketch(steps(press(wrapping, 'up')))).toBe('....cb ...... .....a');
  });
});

const anyOptions: fc.Arbitrary<Options> = fc.record({
  columns: fc.integer({ min: 6, max: 12 }),
  rows: fc.integer({ min: 3, max: 9 }),
  stepMs: fc.integer({ min: 50, max: 70 }),
  food: fc.integer({ min: 1, max: 9 }),
  arena: fc.constantFrom('walls', 'wrap', 'obstacles'),
});

test('games agree with the slow version, millisecond by millisecond', async () => {
  // Most keys are the bot's, or hardly a snake would live to grow.
  const key = fc.option(fc.constantFrom(...DIRECTIONS), { freq: 2 });
  const moves = fc.array(fc.tuple(key, fc.nat(8), fc.nat(70)), { minLength: 40, maxLength: 150 });
  let longest = 0;
  await fc.assert(
    fc.property(anyOptions, fc.nat(), moves, (options, seed, all) => {
      const game = begin(snake, options, seed);
      const slow = new SlowSnake(game.state, (cell) => game.state.food.includes(cell));
      for (const [whim, luck, wait] of all) {
        const way = (luck === 0 && whim) || greedyWay(game.state);
        slow.press(way);
        game.play(steer(way));
        for (let ms = 0; ms < wait && game.status.phase === 'playing'; ms++) {
          slow.tick();
          game.advance(1);
        }
        const { body, score, phase } = game.state;
        expect([body, score, phase !== 'lost']).toEqual([slow.body, slow.score, slow.alive]);
        if (phase !== 'playing') break;
      }
      longest = Math.max(longest, slow.body.length);
    }),
  );
  expect(longest).toBeGreaterThan(15);
});

test.each([1, 5])('with %i foods, each lands on a free cell until the board is full, which wins', (food) => {
  const game = begin(snake, { ...ENDLESS, columns: 6, rows: 5, food });
  while (game.status.phase !== 'won') {
    const { body, food: served, phase } = game.state;
    expect(phase).not.toBe('lost');
    expect(served).toHaveLength(Math.min(food, 30 - body.length));
    expect(new Set([...body, ...served]).size).toBe(body.length + served.length);
    playOn(game, tourBot, { turns: 1 });
  }
  expect([game.state.body.length, game.status.score]).toEqual([30, 270]);
});

describe('Levels', () => {
  const roomy = (level: number) => levelOptions(level, { ...ENDLESS, ...SIZES.small });
  const finish = (game) => {
    while (game.status.phase === 'ready' || game.status.phase === 'playing')
      playOn(game, tourBot, { turns: 1 });
  };

  test('five get faster, 200 points finishes each, and the score carries on', () => {
    const game = begin(snake, roomy(1));
    const seen = [];
    do {
      expect([game.status.phase, game.state.body.length]).toEqual(['ready', 3]);
      finish(game);
      seen.push([game.state.options.stepMs, game.status.score, game.status.phase]);
    } while (game.play({ type: 'next-level' }));
    expect(seen).toEqual([
      [500, 200, 'between-rounds'],
      [400, 400, 'between-rounds'],
      [300, 600, 'between-rounds'],
      [200, 800, 'between-rounds'],
      [100, 1000, 'won'],
    ]);
  });

  test('the next cannot be had early, and Restart returns to the start of the present one', () => {
    const game = begin(snake, roomy(3));
    expect(game.play({ type: 'next-level' })).toBeUndefined();
    finish(game);
    game.play({ type: 'next-level' });
    const opening = game.state;
    playOn(game, tourBot, { turns: 30 });
    expect(restarted(game).state).toEqual(opening);
  });
});

test('every choice of options has a score table of its own', () => {
  const variants = [
    {},
    SIZES.small,
    { stepMs: 95 },
    { food: 3 },
    { arena: 'wrap' },
    { level: 1 },
    { level: 2 },
  ];
  const modes = variants.map((variant) => snake.mode({ ...ENDLESS, ...variant } as Options));
  expect(new Set(modes.map(({ table }) => table)).size).toBe(variants.length);
  expect(new Set(modes.map(({ name }) => name.zh)).size).toBe(variants.length);
});

test.each([
  ['no snake', { body: [] }],
  ['a snake in pieces', { body: [123, 122, 50] }],
  ['a wake away from the tail', { wake: [0, 1] }],
  ['food under the snake', { food: [122] }],
  ['a rock off the board', { rocks: [255] }],
  ['a step that is overdue', { msSinceStep: 135 }],
  ['three queued turns', { turns: ['up', 'left', 'down'] }],
])('a stored state with %s is refused', (_, damage) => {
  const { state } = begin(snake);
  expect(v.is(snake.schemas.state, state)).toBe(true);
  expect(v.is(snake.schemas.state, { ...state, ...damage })).toBe(false);
});
