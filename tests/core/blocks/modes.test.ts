import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { DIG_ROWS, type Options, optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { splitsIn } from '../../../src-core/games/blocks/splits.ts';
import type { Charges, State } from '../../../src-core/games/blocks/state.ts';
import { withScore } from '../../../src-core/profile/scores.ts';
import { begin, recordingOf, restarted } from '../../support/bots.ts';
import { planPiece } from './bot.ts';
import { after, scene, tap } from './scenes.ts';

const dig = (rows: Options['rows']) => ({ ...optionsFor('dig'), rows });
const garbageOf = ({ field }: State) => field.filter((row) => row.includes('#'));

/** Places a piece every 100 ms until the game is over, and tells `watch` of each. */
function race(game, watch?: (before: State, events) => void) {
  while (game.status.phase === 'ready' || game.status.phase === 'playing') {
    game.advance(100);
    const before = game.state;
    const events = planPiece(before).flatMap((input) => game.play(input));
    watch?.(before, events);
  }
  return game;
}

describe('the go', () => {
  const ready = { ...scene('T'), mode: 'sprint', phase: 'ready' } as const;
  const columns = (go: Charges, ...waits: number[]) => waits.map((ms) => after(ready, { go }, ms).piece.x);

  test('starts the clock of a race, once', () => {
    const begun = after(ready, { go: [] }, 50);
    expect(begun).toMatchObject({ phase: 'playing', clock: 50 });
    expect(blocks.act(begun, { go: [] })).toBeUndefined();
    expect(blocks.act({ ...ready, mode: 'marathon' }, { go: [] })).toBeUndefined();
  });

  test('takes the time that a key was held off its delay', () => {
    expect(columns([{ key: 'right', ms: 800 }], 0, 32, 33, 66)).toEqual([4, 4, 5, 6]);
    expect(columns([{ key: 'right', ms: 20 }], 0, 146, 147)).toEqual([4, 4, 5]);
    const handling = { das: 100, arr: 0, soft: 0 };
    expect(after(ready, { handling }, { go: [{ key: 'left', ms: 100 }] }).piece.x).toBe(0);
  });

  test('loses no game until a piece has been placed', () => {
    const game = begin(blocks, optionsFor('sprint'));
    game.play({ go: [] });
    game.advance(900);
    expect([game.inProgress, (game.play('hard'), game.inProgress)]).toEqual([false, true]);
  });
});

test('a hard drop within 200 ms of a lock that was not asked for is ignored, except in an older game', () => {
  const pieces = (guardEnds: number | undefined, ...steps) =>
    after(scene('O', '....oo.... ....oo....', { guardEnds }), ...steps).pieces;
  expect([500, 699, 700].map((ms) => pieces(0, ms, 'hard'))).toEqual([1, 1, 2]);
  expect([pieces(0, 'hard', 'hard'), pieces(undefined, 500, 'hard')]).toEqual([2, 2]);
  expect(begin(blocks).state.guardEnds).toBe(0);
});

describe('Sprint', () => {
  test('takes a split as each tenth line goes, and finds them again in a replay from before there were any', () => {
    const game = begin(blocks, optionsFor('sprint'));
    const lineTimes = [];
    race(game, (before) => lineTimes.push(...Array(game.state.lines - before.lines).fill(game.elapsed)));
    const splits = [9, 19, 29, 39].map((line) => lineTimes[line]);
    const older = {
      ...recordingOf(game),
      options: optionsFor('sprint'),
      state: { ...game.state, pace: undefined },
    };
    expect([game.state.pace.splits, splitsIn(older)]).toEqual([splits, splits]);
  });

  test.each([optionsFor('sprint'), dig(10)])(
    'a restarted $mode is dealt the same, and sets no time',
    (options) => {
      const first = race(begin(blocks, options));
      const again = race(restarted(first));
      expect(again.state).toEqual(first.state);
      expect([first, again].map((run) => withScore({}, run, '', '2027-01-01')?.scores.length)).toEqual([
        1,
        undefined,
      ]);
    },
  );
});

describe('Dig', () => {
  test.each(DIG_ROWS)('%i is won when just so many rows of garbage have gone', (rows) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const game = begin(blocks, dig(rows), seed);
        let dug = 0;
        expect(garbageOf(game.state).map((row) => row.replace('.', ''))).toEqual(Array(10).fill('#########'));
        race(game, (before, events) => {
          const { full } = events.find(({ type }) => type === 'locked');
          const gone = full.filter(({ cells }) => cells.includes('#')).length;
          dug += gone;
          const [shown, kept] = [garbageOf(game.state), garbageOf(before).length - gone];
          if (game.state.phase !== 'playing') return;
          expect(shown.length).toBe(Math.min(rows - dug, full.length > 0 ? Math.max(4, kept) : 10));
          expect(game.state.field.slice(0, shown.length)).toEqual(shown);
          for (const [y, row] of shown.entries())
            expect(shown[y + 1]?.search(/[^#]/)).not.toBe(row.search(/[^#]/));
        });
        expect([game.status.phase, dug, game.mode.table]).toEqual(['won', rows, `dig/${rows}`]);
        expect(game.state.pace.splits).toHaveLength(Math.ceil(rows / 10));
      }),
      { numRuns: rows === 100 ? 1 : 5, seed: 1 },
    ),
  );

  test('is lost when rising garbage leaves a new piece no room', () => {
    const { garbage } = begin(blocks, dig(100)).state;
    const tower = scene('O', `oo........ oo........ ${'....#..... '.repeat(12)}`, { mode: 'dig', garbage });
    expect(after(tower, 'hard').phase).toBe('lost');
  });

  test.each([{ mode: 'dig', level: 1 }, dig(11 as never), { mode: 'sprint', level: 1, rows: 10 }])(
    'the options %j are refused',
    (options) => expect(v.is(blocks.schemas.options, options)).toBe(false),
  );
});

describe('Practice', () => {
  test('neither lowers nor locks a piece, but repeats a held key', () => {
    const first = scene('T', '', { mode: 'practice' });
    expect(after(first, 60_000).piece).toEqual(first.piece);
    expect(after(first, '+soft', '+left', 60_000)).toMatchObject({ pieces: 0, lowest: 0, piece: { x: 0 } });
  });

  test('undoes a drop or a hold, to the piece as it appeared and with no key down', () => {
    const game = begin(blocks, optionsFor('practice'));
    const { piece, queue, pace } = game.state;
    for (const input of [...tap('right'), 'hold', 'cw', '+left', 'hard']) game.play(input);
    game.play('undo');
    expect(game.state).toMatchObject({ field: [], hold: piece.kind, presses: [], piece: { facing: 0 } });
    game.play('undo');
    expect(game.state).toMatchObject({ hold: null, piece, queue, pace });
  });

  test('is never ranked, and its end can be undone', () => {
    const game = begin(blocks, optionsFor('practice'));
    while (game.play('hard'));
    expect([game.status.phase, withScore({}, game, '', '2027-01-01')]).toEqual(['lost', undefined]);
    game.play('undo');
    expect(game.status.phase).toBe('playing');
  });
});
