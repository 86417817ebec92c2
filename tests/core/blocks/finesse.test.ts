import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { landed } from '../../../src-core/games/blocks/field.ts';
import { shortestWay, type Stroke } from '../../../src-core/games/blocks/finesse.ts';
import { FIRST_PACE } from '../../../src-core/games/blocks/pace.ts';
import { type Kind, KINDS } from '../../../src-core/games/blocks/pieces.ts';
import type { Action } from '../../../src-core/games/blocks/state.ts';
import { after, scene, tap } from './scenes.ts';
import { SlowGame } from './slow-game.ts';

const handling = { das: 17, arr: 0, soft: 0 };
const KEYS: Record<Stroke, readonly (Action | number)[]> = {
  left: tap('left'),
  right: tap('right'),
  'far-left': ['+left', 17, '-left'],
  'far-right': ['+right', 17, '-right'],
  cw: ['cw'],
  ccw: ['ccw'],
  half: ['half'],
};
const STROKES = Object.keys(KEYS) as Stroke[];
const stepsOf = (way: readonly Stroke[]) => way.flatMap((stroke) => KEYS[stroke]);
const counted = (kind: Kind, picture = '') =>
  scene(kind, picture, { mode: 'sprint', handling, pace: FIRST_PACE });

/** The cells that some keys and a hard drop fill, in the second version of the rules. */
function slowPlace(kind: Kind, way: readonly Stroke[]): string {
  const slow = new SlowGame({ mode: 'sprint', handling }, 1, 0, [], [kind, 'O']);
  for (const step of [...stepsOf(way), 'hard']) {
    if (typeof step === 'number') for (let ms = 0; ms < step; ms++) slow.tick();
    else slow.input(step as string);
  }
  return String([...slow.stack].toSorted());
}

/** Tries every run of up to four keys, the shorter first. */
function fewestKeys(kind: Kind, strokes: readonly Stroke[]): Map<string, Stroke[]> {
  const fewest = new Map<string, Stroke[]>();
  let ways: Stroke[][] = [[]];
  for (let keys = 0; keys <= 4; keys++) {
    for (const way of ways) {
      const place = slowPlace(kind, way);
      if (!fewest.has(place)) fewest.set(place, way);
    }
    ways = ways.flatMap((way) => strokes.map((stroke) => [...way, stroke]));
  }
  return fewest;
}

test.each(KINDS)('the finesse of %s is that of a search through every run of keys', async (kind) => {
  const searches = [STROKES.filter((stroke) => stroke !== 'half'), STROKES].map((strokes) =>
    fewestKeys(kind, strokes),
  );
  for (const [withHalf, fewest] of searches.entries()) {
    expect(fewest.size).toBe({ O: 9, I: 17, S: 17, Z: 17 }[kind] ?? 34);
    for (const [place, way] of fewest) {
      const taught = shortestWay([], landed([], after(counted(kind), ...stepsOf(way)).piece), withHalf === 1);
      expect([taught.length, slowPlace(kind, taught)]).toEqual([way.length, place]);
    }
  }
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...STROKES), { maxLength: 7 }), (way) => {
      const fewest = searches[Number(way.includes('half'))].get(slowPlace(kind, way));
      expect(after(counted(kind), ...stepsOf(way), 'hard').pace).toMatchObject({
        keys: way.length + 1,
        faults: way.length - fewest.length,
        clean: Number(way.length === fewest.length),
      });
    }),
  );
});

test('a soft drop and a hold are keys but no faults, and a hold wipes the slate', () =>
  expect(after(counted('T'), 'cw', 'ccw', 'hold', ...tap('soft'), 'hard').pace).toMatchObject({
    keys: 5,
    faults: 0,
  }));

test('a tuck under an overhang is not judged, nor is a piece on a high stack', () => {
  const faults = (picture: string, ...steps: (Action | number)[]) =>
    after(counted('O', picture), 'cw', ...steps, 'hard').pace.faults;
  const slide = [...tap('soft'), ...KEYS['far-left']];
  expect([faults('', ...slide), faults('##........ .......... ..........', ...slide)]).toEqual([1, 0]);
  expect([16, 17].map((rows) => faults('#......... '.repeat(rows)))).toEqual([1, 0]);
});

test('a key that stays down from the piece before costs nothing', () =>
  expect(after(counted('O'), '+left', 17, 'hard', 'hard').pace).toMatchObject({
    keys: 3,
    faults: 0,
    clean: 2,
  }));

test('a piece that a finger steers is one key, and neither a fault nor clean', () =>
  expect(
    after(counted('O'), 'touch', ...[1, 2, 3, 4, 5, 6].flatMap(() => tap('left')), 'hard').pace,
  ).toMatchObject({ keys: 1, faults: 0, clean: 0 }));
