import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { maze } from '../../../src-core/games/maze/game.ts';
import { LEVEL_COUNT, levelOptions } from '../../../src-core/games/maze/options.ts';
import { neighboursOf, planSchema } from '../../../src-core/games/maze/plan.ts';
import { routeTo } from '../../../src-core/games/maze/routes.ts';
import { hasSeen } from '../../../src-core/games/maze/rules.ts';
import { starsFor } from '../../../src-core/games/maze/scoring.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { Random } from '../../../src-core/random.ts';
import { begin, playOn } from '../../support/bots.ts';
import { guideBot } from './bot.ts';
import { atRandom, EXPLORERS, type Order, Walk } from './explorers.ts';

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => levelOptions(index + 1));
const SEEDS = [0, 1, 2].map((index) => 3 * Number(process.env.SEED ?? 1) + index);

/** The worst luck: at every fork, the turning that leads towards the shrine comes last. */
function unlucky({ plan }: State): Order {
  const way = routeTo(plan, plan.start, [plan.shrine], []);
  return (passages) => passages.toSorted((a, b) => way.indexOf(a.to) - way.indexOf(b.to));
}

describe.each(LEVELS)('level $level', (options) => {
  const deals: State[] = SEEDS.map((seed) => begin(maze, options, seed).state as State);

  test('has its loops, pits and doors, and no cell that is cut off', () => {
    for (const state of deals) {
      const { plan } = state;
      const reached = new Set([plan.start]);
      for (const cell of reached) for (const next of neighboursOf(plan, cell)) reached.add(next);
      const passages = plan.exits.flatMap((_, cell) => neighboursOf(plan, cell)).length / 2;
      expect([
        reached.size,
        passages - reached.size + 1,
        plan.pits.length,
        plan.doors.length,
        plan.keys.length,
      ]).toEqual([options.columns * options.rows, options.loops, options.pits, options.doors, options.doors]);
      const brinks = plan.pits.flatMap((pit) => neighboursOf(plan, pit));
      expect(new Set(brinks).size).toBe(2 * options.pits);
      for (const door of plan.doors) expect(routeTo(plan, plan.start, [plan.shrine], [door])).toEqual([]);
      expect([v.is(planSchema, plan), hasSeen(state, plan.shrine), plan.flasks.length > 0]).toEqual([
        true,
        false,
        true,
      ]);
    }
  });

  test.each(Object.keys(EXPLORERS))(
    'is finished by an explorer that %s, by chance or with the worst luck',
    (name) => {
      deals.forEach((state, index) => {
        for (const order of [atRandom(Random.fromSeed(index)), unlucky(state)]) {
          const walk = new Walk(state);
          EXPLORERS[name](walk, order);
          expect(walk.ending.phase).toBe('won');
        }
      });
    },
  );

  test('gives three stars to one who knows the way', () => {
    expect(starsFor(playOn(begin(maze, options, SEEDS[0]), guideBot).state as State)).toBe(3);
  });
});

test('without its flasks the last level cannot be explored', () => {
  const state = begin(maze, LEVELS.at(-1)).state as State;
  for (const explore of Object.values(EXPLORERS)) {
    const walk = new Walk({ ...state, flasks: [] });
    explore(walk, unlucky(state));
    expect(walk.ending.phase).toBe('lost');
  }
});

test('each level is larger than the last', () => {
  const sizes = LEVELS.map(({ columns, rows }) => columns * rows);
  expect(sizes).toEqual([...new Set(sizes)].toSorted((a, b) => a - b));
});

test('options that ask for more than fits still get a sound maze', () => {
  const { plan } = begin(maze, { level: 1, columns: 2, rows: 2, loops: 20, pits: 40, doors: 5 })
    .state as State;
  expect(v.is(planSchema, plan)).toBe(true);
});
