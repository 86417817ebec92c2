import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../../src-core/games/link/board.ts';
import { versus } from '../../../src-core/games/link/versus/game.ts';
import { FIRST_ITEM_KIND } from '../../../src-core/games/link/versus/items.ts';
import { MATCH_LAYOUTS } from '../../../src-core/games/link/versus/options.ts';
import { placingOf } from '../../../src-core/games/link/versus/placings.ts';
import { matchedTo, RATING, titleOf } from '../../../src-core/games/link/versus/rating.ts';
import { strengthOf } from '../../../src-core/games/link/versus/roster.ts';
import { pairsOf } from '../../../src-core/games/link/versus/tricks.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { clears, slowWinnable } from '../link/slow.ts';
import { matchOn } from './drawn.ts';
import { optionsFor, simulate } from './matches.ts';

const ROW = '1 1 2 2 3 3 4 4 5 5';
const placings = ({ state }) => state.seats.map((_, seat) => placingOf(state, seat));
const rows = ({ state }, seat = 0) => rowsOf(kindsOf(state.seats[seat].play));
const secondsLeft = ({ state }) => versus.countdown(state).left / 1000;

describe('a match', () => {
  test.each(MATCH_LAYOUTS)(
    'on %s gives every seat one deal that can be cleared, with an item on one pair in ten',
    (layout) => {
      const match = begin(versus, optionsFor(['', 0, 0], { layout }));
      const { board, solution } = match.state.seats[0].play;
      const cells = solution.map((pair) =>
        pair.map((tile) => [Math.floor((tile - 1) / board.columns), (tile - 1) % board.columns]),
      );
      expect([rows(match, 1), rows(match, 2), clears(rows(match), 'none', cells as never)]).toEqual([
        rows(match),
        rows(match),
        true,
      ]);
      const itemPairs = (one) =>
        rows(one)
          .flat()
          .filter((kind) => kind >= FIRST_ITEM_KIND).length / 2;
      expect(itemPairs(match)).toBe(Math.round(solution.length / 10));
      const plain = begin(versus, optionsFor(['', 0], { layout, items: false }));
      expect([itemPairs(plain), plain.state.seats[0].items]).toEqual([0, {}]);
    },
  );

  test('takes no move in the count-in, and costs nothing to leave then', () => {
    const match = begin(versus, optionsFor(['', 4]));
    const choose = () =>
      match.play({
        type: 'choose',
        seat: 0,
        at: match.state.now,
        tile: pairsOf(match.state.seats[0].play)[0][0],
      });
    match.advance(2999);
    expect([choose(), match.inProgress, match.state.seats[1].tally.pairs]).toEqual([undefined, false, 0]);
    match.advance(1);
    expect([choose()?.length, match.inProgress]).toEqual([1, true]);
  });

  test('ends when one seat clears; the rest go by tiles, then by who got there first, and those who are out come last', () => {
    const match = matchOn('1 1 2 2 3 3', { seats: 5 });
    for (const [wait, seat, a] of [
      [0, 1, 1],
      [0, 1, 3],
      [20_000, 3, 1],
      [5, 2, 1],
      [5, 0, 1],
      [5, 4, 1],
      [15_000, 4, 3],
      [1, 4, 5],
    ]) {
      match.advance(wait);
      match.pair(seat, a, a + 1);
    }
    expect([match.status.phase, placings(match)]).toEqual(['lost', [4, 5, 3, 2, 1]]);
  });

  test('is won by a team-mate who clears, by the last side left, and by nobody if all go out alike', () => {
    const team = matchOn('1 1', { seats: 4, teams: true });
    team.pair(2, 1, 2);
    const last = matchOn(ROW, { seats: 3 });
    last.advance(1);
    last.pair(0, 1, 2);
    last.advance(29_998);
    expect(last.status.phase).toBe('playing');
    last.advance(1);
    const idle = matchOn(ROW);
    idle.advance(30_000);
    expect([team, last, idle].map(({ status }) => status.phase)).toEqual(['won', 'won', 'drawn']);
  });

  test('reshuffles a dead end for free', () => {
    const match = matchOn('1 2 3/2 1 3');
    match.pair(0, 3, 6);
    const [{ play, items }] = match.state.seats;
    expect([play.stuck, play.deals, items.reshuffle]).toEqual([false, 2, 2]);
  });

  test('counts combos, and gives the item on a pair up to three', () => {
    const match = matchOn('103 103 103 103 1 1 2 2 3 3 4 4', { items: { bomb: 2 } });
    for (const a of [1, 3, 5, 7]) match.pair(0, a, a + 1);
    match.advance(2001);
    match.pair(0, 9, 10);
    const [{ tally, items, play }] = match.state.seats;
    expect([items, tally.bestCombo, play.combo, play.score]).toEqual([
      { compass: 3, reshuffle: 2, bomb: 3 },
      4,
      1,
      80,
    ]);
  });
});

describe('a thrown item', () => {
  const armed = (more = {}) =>
    matchOn(ROW, { items: { freeze: 1, blindfold: 1, mirror: 1, alarm: 1, bomb: 1 }, ...more });

  test('goes to the leading opponent or the one aimed at, and never to a team-mate', () => {
    const match = armed({ seats: 4, teams: true });
    for (const [seat, a] of [
      [2, 1],
      [2, 3],
      [3, 1],
    ])
      match.pair(seat, a, a + 1);
    match.use(0, 'freeze');
    match.use(0, 'mirror', 1);
    match.use(0, 'blindfold', 2);
    expect(match.state.seats.map(({ incoming }) => incoming.map(({ item }) => item))).toEqual([
      [],
      ['mirror'],
      [],
      ['freeze', 'blindfold'],
    ]);
    expect(match.play({ type: 'throw', seat: 1, at: 3000, item: 'freeze', target: 3 })).toBeUndefined();
  });

  test('lands after a second; a freeze holds pairs and the time for 3 s; the next waits 3 s more', () => {
    const match = armed();
    match.use(1, 'freeze');
    match.use(1, 'mirror');
    match.advance(999);
    expect(match.pair(0, 1, 2)).toBeDefined();
    match.advance(3000);
    expect([match.pair(0, 3, 4), match.use(0, 'bomb'), secondsLeft(match)]).toEqual([
      undefined,
      undefined,
      29.999,
    ]);
    match.advance(1);
    expect(match.pair(0, 3, 4)).toBeDefined();
    match.advance(2999);
    expect(rows(match)).toEqual([[0, 0, 0, 0, 3, 3, 4, 4, 5, 5]]);
    match.advance(1);
    expect(rows(match)).toEqual([[5, 5, 4, 4, 3, 3, 0, 0, 0, 0]]);
  });

  test('is ended or stopped by the alarm clock, which refills the time', () => {
    for (const wait of [500, 1500]) {
      const match = armed();
      match.advance(20_000);
      match.use(1, 'freeze');
      match.advance(wait);
      match.use(0, 'alarm');
      expect(secondsLeft(match)).toBe(30);
      match.advance(600);
      expect([match.pair(0, 1, 2) !== undefined, match.use(0, 'alarm')]).toEqual([true, undefined]);
    }
  });
});

test('no item makes a winnable board unwinnable', async () => {
  const tried = new Set();
  const items = ['compass', 'reshuffle', 'bomb', 'mirror', 'obstacles', 'freeze', 'blindfold', 'alarm'];
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(...items), { minLength: 1, maxLength: 3 }),
      (seed, used) => {
        const cells = Random.fromSeed(seed).shuffle([
          1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 0, 0, 0, 0,
        ]);
        const before = rowsOf({ columns: 5, rows: 4, cells });
        fc.pre(
          before.every((row) => row.some(Boolean)) &&
            before.some((row) => row[4]) &&
            slowWinnable(before, 'none'),
        );
        const match = matchOn(before.map((row) => row.join(' ')).join('/'), {
          items: Object.fromEntries(items.map((item) => [item, 3])),
        });
        for (const item of used) {
          const was = rows(match).join();
          expect(match.use(items.indexOf(item) > 2 && item !== 'alarm' ? 1 : 0, item)).toBeDefined();
          if (item === 'compass') match.pair(0, ...match.state.seats[0].play.hint.pair);
          match.advance(8000);
          if (rows(match).join() !== was) tried.add(item);
          // A reshuffle that had to follow would hide the harm.
          expect(
            match.inputs.filter(([, input]) => input['type'] === 'reshuffle').length,
          ).toBeLessThanOrEqual(used.filter((one) => one === 'reshuffle').length);
          expect(slowWinnable(rows(match), 'none')).toBe(true);
        }
      },
    ),
    { numRuns: 300 },
  );
  expect(tried).toEqual(new Set(items.slice(0, 5)));
});

describe('computer rivals', () => {
  test.each([0, 1, 2, 3])(
    'of strength %i lose most matches to the next strength, and win some',
    (strength) => {
      const seeds = Array.from({ length: 200 }, (_, seed) => seed);
      const upsets = seeds.filter(
        (seed) =>
          placings(simulate(seed % 2 ? [strength, strength + 1] : [strength + 1, strength], seed))[
            1 - (seed % 2)
          ] === 1,
      );
      expect(upsets.length).toBeLessThan(60);
      expect(upsets.length).toBeGreaterThan(6);
    },
  );

  test('do not change their pace with the state of the match', () => {
    const pairsBy = (other: number) =>
      simulate([other, 2], 5, { items: false }).inputs.filter(
        ([at, input]) => at < 20_000 && input['seat'] === 1,
      );
    expect(pairsBy(0).length).toBeGreaterThan(8);
    expect(pairsBy(0)).toEqual(pairsBy(4));
  });
});

describe('the rating', () => {
  const ended = (winner: number) => {
    const match = matchOn('1 1', { players: optionsFor(['', 1]).players });
    match.pair(winner, 1, 2);
    return match.state;
  };

  test('rises with a win, falls as far for giving up as for losing, and counts a match once', () => {
    const [won, lost] = [0, 1].map((winner) => RATING.after(RATING.initial, ended(winner)));
    expect([won.rating, lost.rating, RATING.givenUp(RATING.initial, ended(0)).rating]).toEqual([
      919, 678, 678,
    ]);
    expect([RATING.after(won, ended(0)), titleOf(won.rating).name.en]).toEqual([won, 'Apprentice']);
  });

  test('is not raised by sitting idle in a strong team', () => {
    const players = optionsFor(['', 4, 4, 4, 4, 4]).players.map((player, seat) => ({
      ...player,
      team: Number(seat === 5),
    }));
    const changes = [1, 2, 3, 4, 5, 6].map((seed) => {
      const match = begin(versus, optionsFor([], { players, teams: true, layout: 'rampart' }), seed);
      match.advance(600_000);
      return RATING.after(RATING.initial, match.state).rating - RATING.initial.rating;
    });
    expect(Math.max(...changes)).toBe(0);
  });

  test('chooses rivals that are near it, and no rival twice', () => {
    for (const [rating, strengths] of [
      [0, [0, 0, 0, 0, 0]],
      [1300, [2, 2, 3, 1, 2]],
      [3000, [4, 4, 4, 4, 4]],
    ] as const) {
      const rivals = matchedTo({ ...RATING.initial, rating }, versus.defaults)
        .players.slice(1)
        .map(({ rival }) => rival);
      expect([rivals.map(strengthOf), new Set(rivals).size]).toEqual([strengths, 5]);
    }
  });
});
