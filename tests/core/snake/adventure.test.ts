import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SNAKE_PROGRESS, stageOptions, starsFor } from '../../../src-core/games/snake/adventure.ts';
import { cellAfter, crossesEdge, DIRECTIONS } from '../../../src-core/games/snake/directions.ts';
import { snake } from '../../../src-core/games/snake/game.ts';
import { STAGE_IDS } from '../../../src-core/games/snake/map.ts';
import { foodEaten, hasCrashed, hazardAhead } from '../../../src-core/games/snake/rules.ts';
import { SKIN_STARS, skinsOpenAt } from '../../../src-core/games/snake/skins.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { Random } from '../../../src-core/random.ts';
import { begin, playOn, restarted } from '../../support/bots.ts';
import { steer } from './bot.ts';
import { sketch } from './drawn.ts';
import { explorerBot, explorerWay } from './explorer.ts';
import { SlowSnake } from './reference.ts';

const NUMBERS = STAGE_IDS.map((_, index) => index + 1);

/** The options of a drawn level, with `*` for food. */
function drawnOptions(text: string, stage = {}) {
  const drawing = text.replaceAll('*', '.').trim().split(/\s+/);
  const size = { columns: drawing[0].length, rows: drawing.length };
  return {
    ...size,
    stepMs: 100,
    food: 1,
    arena: 'walls',
    stage: { id: 1, drawing, goal: 9, seconds: 10, ...stage },
  } as const;
}

/** That level in play. Food that moves faces right. */
function level(text: string, stage: { prey?: string; goal?: number } = {}): State {
  const food = [text.replaceAll(/\s/g, '').indexOf('*')];
  const gaits = stage.prey && { gaits: [{ way: 'right' as const, moved: false }] };
  return { ...snake.start(drawnOptions(text, stage), 1), phase: 'playing', food, ...gaits };
}

const step = (state: State) => snake.advance(state, snake.nextDeadline(state)).state;

function* steps(first: State, count: number) {
  for (let [state, taken] = [first, 0]; taken < count; taken++) yield (state = step(state));
}

describe.each(NUMBERS)('level %i', (number) => {
  const options = stageOptions(number);

  test('is all of a piece, with no dead end, and room to set off', () => {
    const { body, rocks } = snake.start(v.parse(snake.schemas.options, options), 1);
    const exits = (cell: number) =>
      DIRECTIONS.filter((way) => options.arena === 'wrap' || !crossesEdge(options, cell, way))
        .map((way) => cellAfter(options, cell, way))
        .filter((next) => !rocks.includes(next));
    const reached = new Set([body[0]]);
    for (const cell of reached) for (const next of exits(cell)) reached.add(next);
    expect(reached.size).toBe(options.stage.drawing.join('').match(/[.=>]/g).length);
    expect([...reached].filter((cell) => exits(cell).length < 2)).toEqual([]);
    // The picture tells the way of a step from its two cells alone.
    expect([...reached].filter((cell) => new Set(exits(cell)).size < exits(cell).length)).toEqual([]);
    expect(options.stage.drawing.join('\n')).toMatch(/==>[.ABC]{4}/);
  });

  test('is finished by a bot, with three stars', () => {
    const stars = (seed: number) => starsFor(playOn(begin(snake, options, seed), explorerBot).state);
    expect([1, 2, 3].some((seed) => stars(seed) === 3)).toBe(true);
  });
});

test('walls and portals agree with the slow rules, and food moves fairly', async () => {
  let warps = 0;
  await fc.assert(
    fc.property(fc.constantFrom(...NUMBERS.slice(4)), fc.nat(), (number, seed) => {
      const [game, random] = [begin(snake, stageOptions(number), seed), Random.fromSeed(seed)];
      const { columns, stepMs, stage } = stageOptions(number);
      let before = game.state as State;
      const slow = new SlowSnake(before, (cell) => before.food.includes(cell));
      const hopped = new Set<number>();
      for (let turn = 0; turn < 70 && ['ready', 'playing'].includes(before.phase); turn++) {
        const way = random.below(12) > 0 ? explorerWay(before) : random.pick(DIRECTIONS);
        game.play(steer(way));
        slow.press(way);
        if (turn > 0) {
          warps += game.advance(stepMs).events.filter(({ type }) => type === 'warped').length;
          for (let ms = 0; ms < stepMs; ms++) slow.tick();
        }
        const after = game.state as State;
        expect([after.body, after.score, after.phase !== 'lost']).toEqual([
          slow.body,
          slow.score,
          slow.alive,
        ]);
        expect(v.is(snake.schemas.state, after)).toBe(true);
        // Food that is eaten takes its rest with it, and new food may be served on the same cell.
        hopped.delete(after.body[0]);
        before.food
          .filter((cell) => cell !== after.body[0])
          .forEach((cell, index) => {
            const moved = Math.abs(after.food[index] - cell);
            expect(stage.prey && !hopped.delete(cell) ? [0, 1, columns] : [0]).toContain(moved);
            if (moved) hopped.add(after.food[index]);
          });
        before = after;
      }
    }),
    { numRuns: 40, examples: [[5, 4]] },
  );
  expect(warps).toBeGreaterThan(0);
});

test('a portal keeps the course, and the body follows through it', () => {
  const start = level('......... ==>.A.... ......... ..A.....* .........');
  expect([...steps(start, 3)].map(sketch)).toEqual([
    '......... .cba..... ......... ......... .........',
    '......... ..cb..... ......... ...a..... .........',
    '......... ...c..... ......... ...ba.... .........',
  ]);
});

test('a wall is not a rock, and the body can be bitten through a portal', () => {
  expect(['==>#.* ...... ......', '==>o.* ...... ......'].map((text) => hazardAhead(level(text)))).toEqual([
    'wall',
    'rock',
  ]);
  const looped = level('........ .A...A.. ........ ==>....*');
  expect(hazardAhead({ ...looped, body: [12, 11, 10, 2, 1] })).toBe('body');
});

test('a ladybird takes every other step, and turns back at a wall', () => {
  const start = level('......*.#. .......... ==>.......', { prey: 'beetle' });
  expect([...steps(start, 5)].map(({ food }) => food[0])).toEqual([7, 7, 6, 6, 5]);
});

test('a mouse sits until the head is near, and is then run down', () => {
  const start = level('==>.....*....... ................ ................', { prey: 'mouse', goal: 1 });
  const states = [...steps(start, 10)];
  expect(states.map(({ food }) => food[0])).toEqual([8, 9, 9, 10, 10, 11, 11, 12, 12, undefined]);
  expect(states.at(-1).phase).toBe('won');
});

test('time runs out without a crash, and stars go by what is left', () => {
  const game = begin(snake, { ...stageOptions(9), food: 1, stage: { ...stageOptions(9).stage, seconds: 1 } });
  game.play(steer('right'));
  game.advance(5000);
  expect([game.status.phase, hasCrashed(game.state as State), game.elapsed]).toEqual([
    'lost',
    false,
    7 * 160,
  ]);
  const won = { ...level('==>*.. ...... ......'), phase: 'won' } as const;
  expect([9000, 5001, 5000, 3001, 3000, 1].map((msLeft) => starsFor({ ...won, msLeft }))).toEqual([
    3, 3, 2, 2, 1, 1,
  ]);
  expect(starsFor(game.state as State)).toBe(0);
});

test('a win opens the next level and no more, and Restart keeps the walls and the first food', () => {
  const fresh = begin(snake, stageOptions(1)).state;
  const game = playOn(begin(snake, stageOptions(1)), explorerBot);
  const progress = { snake: SNAKE_PROGRESS.after(SNAKE_PROGRESS.initial, game.state as State) };
  const offered = (number?: number) =>
    snake.offers.adventure.options({ today: '', progress, level: number })?.stage.id;
  expect([foodEaten(game.state as State), offered(), offered(2), offered(3)]).toEqual([8, 2, 2, undefined]);
  expect(restarted(game).state).toEqual(fresh);
});

test('the first skin is free, and the last can be earned', () => {
  expect([skinsOpenAt(0), skinsOpenAt(3 * STAGE_IDS.length)]).toEqual([['grass'], Object.keys(SKIN_STARS)]);
});

test.each([
  ['no snake', '...... ...... ......'],
  ['a portal with one end', '==>... ....A. ......'],
  ['a portal on the edge', '==>... .....A ...... .A.... ......'],
  ['a portal against a wall', '==>... ...A#. ...... .A.... ......'],
  ['ragged rows', '==>... ..... ......'],
])('a level from a file is refused with %s', (_, text) => {
  expect(v.is(snake.schemas.options, drawnOptions(text))).toBe(false);
});
