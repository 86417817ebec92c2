import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, MINE } from '../../../src-core/games/mines/field.ts';
import { mines } from '../../../src-core/games/mines/game.ts';
import { proveSafe, sightOf } from '../../../src-core/games/mines/hint.ts';
import { reviewOf } from '../../../src-core/games/mines/review.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import { withScore } from '../../../src-core/profile/scores.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { custom, playField } from './fields.ts';
import { provenSafe, safeCells } from './oracle.ts';

/** A careless game, with wrong flags and chords on them. Returns its last two states. */
function careless(count: number, seed: number): [State, State] {
  const [game, random] = [begin(mines, custom(6, 5, count, false), seed), Random.fromSeed(seed)];
  let before: State;
  do {
    const cell = random.below(30);
    const { covers, field } = (before = game.state as State);
    const covered = random.shuffle(around(field, cell).filter((one) => covers[one] !== Cover.open));
    if (covers[cell] === Cover.open) {
      const flags = covered.slice(0, field.cells[cell]);
      for (const one of flags) game.play({ type: 'mark', cell: one, mark: 'flag' });
      game.play({ type: 'chord', cell });
      for (const one of flags) game.play({ type: 'mark', cell: one, mark: 'blank' });
    } else if (field.cells[cell] !== MINE || random.below(4) === 0) game.play({ type: 'open', cell });
  } while (game.status.phase === 'playing');
  return [before, game.state as State];
}

test('a loss shows a cell exactly when one followed from what was open before the last move', async () => {
  const kinds = new Set<string>();
  await fc.assert(
    fc.property(fc.integer({ min: 5, max: 11 }), fc.nat(), (count, seed) => {
      const [before, lost] = careless(count, seed);
      fc.pre(lost.phase === 'lost');
      const [review, sight] = [reviewOf(lost), sightOf(before)];
      kinds.add(typeof review === 'string' ? review : lost.opened > before.opened ? 'after a chord' : 'cell');
      expect(safeCells(sight, count).length === 0).toBe(review === 'none');
      if (typeof review === 'string') return;
      const clues = [...review.numbers, ...review.support];
      expect([review.cell, ...clues].map((cell) => sight.numbers.has(cell))).toEqual([
        false,
        ...clues.map(() => true),
      ]);
      expect(provenSafe(sight, review.cell, clues, review.reason === 'counter' ? count : undefined)).toBe(
        true,
      );
    }),
    { numRuns: 250 },
  );
  expect(kinds).toEqual(new Set(['none', 'cell', 'after a chord']));
});

test('a search that runs out of budget does not claim that nothing could be deduced', () => {
  // Fours that each share a few cells with the next allow countless arrangements.
  const lattice = [...Array(30 * 16).keys()].filter(
    (cell) => cell % 2 === 1 && Math.floor(cell / 30) % 2 === 1 && cell % 30 < 28 && cell < 420,
  );
  const numbers = new Map(lattice.map((cell) => [cell, 4]));
  expect(proveSafe({ columns: 30, rows: 16, mines: 180, numbers }, 0)).toBe('unknown');
});

test('a game from before the last move was kept is reviewed too', () => {
  const game = playField('*..* .... @...');
  game.play({ type: 'open', cell: 0 });
  expect(reviewOf({ ...game.state, lastMove: undefined })).toMatchObject({ reason: 'pair' });
});

test("a win's row keeps the field's 3BV", () => {
  const game = playField('*..* .... @...');
  for (const cell of [1, 2]) game.play({ type: 'open', cell });
  expect(withScore({}, game, '', '2027-01-04').scores).toMatchObject([{ work: 3 }]);
});
