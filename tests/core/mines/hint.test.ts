import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINE } from '../../../src-core/games/mines/field.ts';
import { mines } from '../../../src-core/games/mines/game.ts';
import { findHint, sightOf } from '../../../src-core/games/mines/hint.ts';
import { standard } from '../../../src-core/games/mines/options.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { custom, playField } from './fields.ts';
import { provenSafe, safeCells } from './oracle.ts';

const hintFor = (text: string) => findHint(sightOf(playField(text).state));

/** The positions of a game whose player follows the hint, or makes a lucky guess. */
function* positions(options, seed: number): Generator<State> {
  const [game, random] = [begin(mines, options, seed), Random.fromSeed(seed)];
  game.play({ type: 'open', cell: random.below(options.columns * options.rows) });
  while (game.state.phase === 'playing') {
    const { covers, field } = game.state;
    yield game.state;
    const safe = [...covers.keys()].filter(
      (cell) => covers[cell] !== Cover.open && field.cells[cell] !== MINE,
    );
    const hinted = random.below(5) > 0 ? findHint(sightOf(game.state))?.cell : undefined;
    game.play({ type: 'open', cell: hinted ?? random.pick(safe) });
  }
}

function expectProof(state: State, { cell, reason, numbers, support, mines: shown }) {
  const sight = sightOf(state);
  const total = reason === 'counter' ? sight.mines : undefined;
  expect(sight.numbers.has(cell)).toBe(false);
  expect(provenSafe(sight, cell, [...numbers, ...support], total)).toBe(true);
  expect(shown.filter((mine) => state.field.cells[mine] !== MINE)).toEqual([]);
}

test('on a no-guess field there is always a hint, and the numbers that it lights prove it', () =>
  fc.assert(
    fc.property(
      fc.constantFrom<unknown>(standard('beginner'), standard('intermediate'), custom(10, 8, 28)),
      fc.nat(),
      (options, seed) => {
        for (const state of positions(options, seed)) expectProof(state, findHint(sightOf(state), seed % 80));
      },
    ),
    { numRuns: 25 },
  ));

test('on a small random field there is a hint exactly when some cell can be proven safe', async () => {
  const reasons = new Set();
  await fc.assert(
    fc.property(fc.integer({ min: 4, max: 11 }), fc.nat(), (count, seed) => {
      for (const state of positions(custom(6, 5, count, false), seed)) {
        const hint = findHint(sightOf(state));
        reasons.add(hint?.reason);
        if (hint) expectProof(state, hint);
        else expect(safeCells(sightOf(state), count)).toEqual([]);
      }
    }),
    { numRuns: 150 },
  );
  expect(reasons).toEqual(new Set(['full', 'pair', 'cases', 'counter', undefined]));
});

test('two ones along an edge clear the third cell', () => {
  expect(hintFor('*..* .... @...')).toMatchObject({ cell: 2, reason: 'pair', numbers: [4, 5], mines: [] });
});

test('the counter clears what lies behind the last mines', () => {
  expect(hintFor('@.*.. ..*..')).toMatchObject({ reason: 'counter', numbers: [], mines: [2, 7] });
});

test('flags, right or wrong, change nothing', () => {
  const game = playField('*..* .... @...');
  const before = findHint(sightOf(game.state));
  for (const cell of [0, 1, 2]) game.play({ type: 'mark', cell, mark: 'flag' });
  expect(findHint(sightOf(game.state))).toEqual(before);
});

test('a hint marks the game, and lasts until its cell is open', () => {
  const game = playField('*..* .... @...');
  const hint = findHint(sightOf(game.state));
  expect(game.play({ type: 'hint', hint: { ...hint, cell: 0 } })).toBeUndefined();
  expect(game.play({ type: 'hint', hint: { ...hint, support: [12] } })).toBeUndefined();
  game.play({ type: 'hint', hint });
  expect(game.state.hint).toEqual(hint);
  game.play({ type: 'open', cell: hint.cell });
  expect([game.state.hint, game.marks]).toEqual([null, ['hint']]);
});
