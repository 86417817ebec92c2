import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { plainDeal } from '../../../src-core/games/mines/dealer.ts';
import { mines } from '../../../src-core/games/mines/game.ts';
import { standard } from '../../../src-core/games/mines/options.ts';
import { benchmarkValue, minesLeft } from '../../../src-core/games/mines/rules.ts';
import { Cover } from '../../../src-core/games/mines/state.ts';
import { begin, restarted } from '../../support/bots.ts';
import { custom, linesOf, playField, shown } from './fields.ts';
import { touching } from './oracle.ts';

const FIELD = `
  @...*.
  ......
  ..*...
  .....*`;
const OPENED = linesOf(`
  0001##
  0112##
  01####
  01####`);

const open = (cell: number) => ({ type: 'open', cell }) as const;
const chord = (cell: number) => ({ type: 'chord', cell }) as const;
const flag = (cell: number) => ({ type: 'mark', cell, mark: 'flag' }) as const;

function after(...actions) {
  const game = playField(FIELD);
  for (const action of actions) game.play(action);
  return game;
}

describe('opening', () => {
  test('the clock waits for the first click', () => {
    const game = begin(mines);
    game.play(flag(0));
    game.advance(500);
    game.play(open(40));
    game.advance(70);
    expect(game.elapsed).toBe(70);
  });

  test('the first click opens all that a slow flood does', () =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(255), fc.boolean(), (seed, first, noGuess) => {
        const game = begin(mines, standard('intermediate', noGuess), seed);
        game.play(open(first));
        const { field, covers } = game.state;
        const flooded = new Set<number>();
        const flood = (cell: number) => {
          if (flooded.has(cell)) return;
          flooded.add(cell);
          if (field.cells[cell] === 0) touching(field, cell).forEach(flood);
        };
        flood(first);
        expect(field.cells[first]).toBe(0);
        expect(new Set([...covers.keys()].filter((cell) => covers[cell] === Cover.open))).toEqual(flooded);
      }),
    ));

  test('a flag guards its cell, and a question mark does not', () => {
    const game = after(flag(4), open(4), { type: 'mark', cell: 5, mark: 'question' }, open(5));
    expect(shown(game.state)[0]).toBe('0001F1');
    expect(minesLeft(game.state)).toBe(2);
  });

  test('the last safe cell wins, and flags the rest', () => {
    const game = after(...[5, 10, 11, 15, 16, 17, 20, 21, 22].map(open));
    expect(shown(game.state)).toEqual(linesOf('0001F1 011211 01F111 01111F'));
    expect(game.status).toMatchObject({ phase: 'won', score: 21, unranked: false });
    expect(benchmarkValue(game.state)).toEqual({ total: 10, cleared: 10 });
  });
});

describe('a chord', () => {
  test('opens the rest around a number that has its flags', () => {
    expect(shown(after(flag(14), chord(13)).state)).toEqual(OPENED.with(2, '01F###').with(3, '011###'));
  });

  test('opens nothing with too few or too many flags', () => {
    expect(shown(after(chord(13)).state)).toEqual(OPENED);
    expect(after(flag(14), flag(15), chord(8)).state.opened).toBe(12);
  });

  test('loses on a wrong flag, and stops the clock', () => {
    const game = after(flag(20), chord(13));
    game.advance(1000);
    expect(shown(game.state).slice(2)).toEqual(['01X###', '01F###']);
    expect([game.status.phase, game.elapsed]).toEqual(['lost', 0]);
  });
});

describe('a field that cannot be dealt without guessing', () => {
  const stuck = () => {
    const game = begin(mines, custom(10, 2, 3));
    game.play(open(0));
    return game;
  };

  test('waits, and keeps the clicks until they are taken back', () => {
    const game = stuck();
    game.play(open(7));
    expect(game.state).toMatchObject({ phase: 'ready', waiting: [0, 7] });
    game.play({ type: 'withdraw' });
    expect(game.state.waiting).toEqual([]);
  });

  test('is not ranked when it is played as a random one', () => {
    const game = stuck();
    game.play(plainDeal(game.state));
    expect(game.state.opened).toBeGreaterThan(0);
    expect(game.status.unranked).toBe(true);
  });

  test.each([[[5, 6]], [[5, 5, 6]], [[5, 6, 20]], [[1, 5, 6]]])('refuses the mines %j', (cells) => {
    expect(stuck().play({ type: 'deal', mines: cells, noGuess: true })).toBeUndefined();
  });
});

test('Restart returns to the first opening of the same field', () => {
  expect(shown(restarted(after(flag(20), open(14))).state)).toEqual(OPENED);
});

test('random fields have their own best times', () => {
  expect(mines.mode(standard('expert', false)).table).not.toBe(mines.mode(standard('expert')).table);
});

test('a state that could not be drawn is refused', () => {
  const { state } = after();
  const faults = [
    { covers: state.covers.slice(1) },
    { field: { ...state.field, cells: state.field.cells.with(0, 10) } },
    { options: { ...state.options, columns: 7 } },
    { waiting: [24] },
    { hint: { cell: 5, reason: 'full', numbers: [24], mines: [], support: [] } },
  ];
  expect(faults.filter((fault) => v.is(mines.schemas.state, { ...state, ...fault }))).toEqual([]);
});
