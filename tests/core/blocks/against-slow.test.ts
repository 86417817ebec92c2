import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits } from '../../../src-core/games/blocks/field.ts';
import { turned, TURNS } from '../../../src-core/games/blocks/kicks.ts';
import { cellsOf, KINDS, moved } from '../../../src-core/games/blocks/pieces.ts';
import { type Action, type State, TAPS } from '../../../src-core/games/blocks/state.ts';
import { Random } from '../../../src-core/random.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { planPiece } from './bot.ts';
import { after, scene, tap } from './scenes.ts';
import { SlowGame } from './slow-game.ts';

const sorted = (cells: Iterable<unknown>) => [...cells].map(String).toSorted();
const stackOf = ({ field }: State) =>
  field.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === '.' ? [] : [[x, y]])));

/** Rows of rubble, none of them full. */
function rubble(random: Random, rows: number, percent: number): string {
  const row = (gap: number) =>
    Array.from({ length: 10 }, (_, x) => (x !== gap && random.below(100) < percent ? '#' : '.')).join('');
  return Array.from({ length: rows }, () => row(random.below(10))).join(' ');
}

/** Plays both versions, and compares them after every step. */
function compare(first: State, steps: (state: State) => (Action | number)[], rounds: number): State {
  const kinds = [first.piece.kind, ...first.queue];
  const slow = new SlowGame(first, first.level, first.lines, stackOf(first), kinds);
  let state = first;
  for (let round = 0; round < rounds && state.phase === 'playing'; round++) {
    for (const step of steps(state)) {
      // The slow version has no bags: it is told what the previews show.
      kinds.splice(0, Infinity, ...state.queue);
      state = after(state, step);
      if (typeof step === 'number') for (let ms = 0; ms < step; ms++) slow.tick();
      else slow.input(step as string);
      const [found, wanted] = [
        [state, cellsOf(state.piece), stackOf(state)] as const,
        [slow, slow.cells(), slow.stack] as const,
      ].map(([{ phase, score, lines, level, pieces, hold }, piece, stack]) =>
        JSON.stringify({
          phase,
          score,
          lines,
          level,
          pieces,
          hold,
          piece: sorted(piece),
          stack: sorted(stack),
        }),
      );
      expect(found).toBe(wanted);
    }
  }
  return state;
}

const anySetup = fc.oneof(
  fc.record({
    mode: fc.constant('marathon'),
    level: fc.integer({ min: 1, max: 19 }),
    lines: fc.nat(29),
    guardEnds: fc.constantFrom(0, undefined),
  }),
  fc.record({ mode: fc.constant('classic'), level: fc.integer({ min: 1, max: 10 }), lines: fc.nat(29) }),
  fc.record({ mode: fc.constantFrom('sprint', 'ultra'), level: fc.constant(1), lines: fc.nat(39) }),
  fc.constant({ mode: 'marathon', level: 19, lines: 9 } as const),
);
const anyHandling = fc.record({
  das: fc.integer({ min: 17, max: 200 }),
  arr: fc.constantFrom(0, 1, 33),
  soft: fc.constantFrom(0, 5, 33),
});
const ANY_KEY: Action[] = [...TAPS, 'cw', 'ccw', ...tap('left'), ...tap('right'), ...tap('soft')];

test('any keys at any times play as they do a millisecond at a time', () =>
  fc.assert(
    fc.property(anySetup, anyHandling, fc.nat(), (setup, handling, seed) => {
      const random = Random.fromSeed(seed);
      const first = scene(random.pick(KINDS), rubble(random, random.below(12), 70), { ...setup, handling });
      const wait = () => random.pick([0, 1, random.below(60), random.below(250), random.below(600)]);
      compare(first, () => [random.pick(ANY_KEY), wait()], 70);
    }),
    { numRuns: 60 },
  ));

test('good play clears, scores and levels up alike in both', async () => {
  let lines = 0;
  await fc.assert(
    fc.property(anySetup, fc.constantFrom(...KINDS), (setup, kind) => {
      lines += compare(scene(kind, '', setup), (state) => [...planPiece(state), 3], 40).lines - setup.lines;
    }),
    { numRuns: 20 },
  );
  expect(lines).toBeGreaterThan(150);
});

const PLACES = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const));

test.each(['I', 'T'] as const)(
  '%s, with room at any two places near by, is kicked to the right one',
  (kind) => {
    const block = scene(kind, '########## '.repeat(8));
    const solid = stackOf(block);
    for (const facing of [0, 1, 2, 3]) {
      const piece = { kind, facing, x: 3, y: 2 };
      for (const turn of keysOf(TURNS)) {
        const target = { ...piece, facing: (facing + TURNS[turn]) % 4 };
        for (const places of PLACES.flatMap((one, index) =>
          PLACES.slice(index).map((other) => [one, other]),
        )) {
          const room = new Set(sorted([piece, ...places.map((to) => moved(target, ...to))].flatMap(cellsOf)));
          const field = block.field.map((row, y) =>
            row.replace(/./g, (mark, x) => (room.has(`${x},${y}`) ? '.' : mark)),
          );
          const slow = new SlowGame(block, 1, 0, solid, [kind]);
          slow.stack = new Set([...slow.stack].filter((cell) => !room.has(cell)));
          slow.put(facing, cellsOf(piece));
          slow.input(turn);
          expect(String(sorted(cellsOf(turned(field, piece, turn)?.piece ?? piece)))).toBe(
            String(sorted(slow.cells())),
          );
        }
      }
    }
  },
);

test('turns and T-spins among rubble agree', () => {
  const random = Random.fromSeed(1);
  let spins = 0;
  for (let run = 0; run < 400; run++) {
    // Rubble reaches the place where pieces appear, so that nearly every turn needs a kick.
    const first = scene(random.pick([...KINDS, 'T', 'T', 'I']), rubble(random, 24, 24));
    if (!fits(first.field, first.piece)) continue;
    const move = (): Action[] => [...tap(random.pick(['left', 'right', 'soft'])), random.pick(keysOf(TURNS))];
    spins += compare(first, () => [...Array.from({ length: 10 }, move).flat(), 'hard'], 1).spins;
  }
  expect(spins).toBeGreaterThan(0);
});
