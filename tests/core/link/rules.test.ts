import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../../src-core/games/link/board.ts';
import { shuffleAction } from '../../../src-core/games/link/dealer.ts';
import { link } from '../../../src-core/games/link/game.ts';
import { dailyOptions, effortOf, lessonOf, levelOptions } from '../../../src-core/games/link/levels.ts';
import { LEVEL_IDS, numberOf } from '../../../src-core/games/link/map.ts';
import { CLASSIC, FACES } from '../../../src-core/games/link/options.ts';
import { furthestLevel, LINK_PROGRESS, starsFor } from '../../../src-core/games/link/progress.ts';
import { followPlan } from '../../../src-core/games/link/plan.ts';
import { tilesLeft } from '../../../src-core/games/link/goals.ts';
import { SHIFT_IDS } from '../../../src-core/games/link/shifts.ts';
import { rowsOf } from '../../../src-core/grid.ts';
import { Random, seedFrom } from '../../../src-core/random.ts';
import { begin, playOn, restarted } from '../../support/bots.ts';
import { gameOn } from './boards.ts';
import { choose } from './bot.ts';
import { casualPlayer } from './pace.ts';
import { searchByTurns } from './slow.ts';

const click = (game, ...tiles: number[]) => choose(...tiles).flatMap((input) => game.play(input) ?? []);
const clear = (game) => click(game, ...game.state.solution.flat());
const types = (events) => events.map(({ type }) => type);
/** One pair goes, and leaves two that cross. */
const DEAD_END = '1 2 3 / 2 1 3';

describe('choosing', () => {
  test('a pair scores 10, 20 or 40 by its turns', () => {
    const scoreOf = (picture: string, ...pair: number[]) => click(gameOn(picture), ...pair).at(1).points;
    expect([scoreOf('1 . 1', 1, 3), scoreOf('1 . / . 1', 1, 4), scoreOf('1 2 2 1', 1, 4)]).toEqual([
      10, 20, 40,
    ]);
  });

  test('the same tile lets go; another kind, or a twin with no path, becomes the chosen one', () => {
    const game = gameOn(DEAD_END);
    expect(types(click(game, 1, 1, 2, 1, 5))).toEqual(['chose', 'let-go', 'chose', 'chose', 'refused']);
    expect(game.state).toMatchObject({ chosen: 5, score: 0 });
  });

  test('any storm of clicks takes tiles only in legal pairs, scores exactly, and leaves no highlight on a gap', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const game = begin(link, { ...CLASSIC, columns: 4, rows: 4, kinds: 3 }, seed);
        const random = Random.fromSeed(seed);
        let [chosen, score, left] = [undefined, 0, 16];
        for (let clicks = 0; clicks < 200; clicks++) {
          const [tile, rows, tiles] = [
            1 + random.below(16),
            rowsOf(kindsOf(game.state)),
            game.state.board.cells,
          ];
          const [from, to] = [chosen, tile].map((one): [number, number] => [
            tiles.indexOf(one) >> 2,
            tiles.indexOf(one) & 3,
          ]);
          click(game, tile);
          if (tiles.includes(tile)) {
            const twins = chosen && chosen !== tile && rows[from[0]][from[1]] === rows[to[0]][to[1]];
            const path = twins && searchByTurns(rows, from, to);
            if (path) [score, left] = [score + 10 * 2 ** path.turns, left - 2];
            chosen = path || chosen === tile ? undefined : tile;
          }
          expect([game.state.score, tilesLeft(game.state), game.state.chosen]).toEqual([
            score,
            left,
            chosen ?? 0,
          ]);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('Classic', () => {
  test('the clock starts with the first click, and a pair gives back 2 s, up to full', () => {
    const game = gameOn('1 1 2 2 3 3');
    const after = (ms: number, ...tiles: number[]) => (
      game.advance(ms),
      click(game, ...tiles),
      game.state.msLeft
    );
    expect([after(5000, 1), after(500, 2), after(10_000, 3, 4)]).toEqual([120_000, 120_000, 112_000]);
  });

  test('running out of time loses at that millisecond, and takes no more clicks', () => {
    const game = gameOn('1 1');
    click(game, 1);
    game.advance(999_999);
    expect([game.status.phase, game.elapsed, game.state.chosen, click(game, 2)]).toEqual([
      'lost',
      120_000,
      0,
      [],
    ]);
  });

  test('a win stops the clock; the next round keeps the score, has three hints and 10 s less, down to 50', () => {
    const game = begin(link);
    const limits = Array.from({ length: 9 }, () => {
      const { msLeft, score, hints } = game.state;
      game.play({ type: 'hint', pair: game.state.solution[0], proven: true });
      clear(game);
      game.advance(5000);
      expect([game.status.phase, game.elapsed, hints]).toEqual(['between-rounds', 0, 3]);
      game.play({ type: 'next-round' });
      expect(game.state.score).toBeGreaterThanOrEqual(score + 400);
      return msLeft / 1000;
    });
    expect(limits).toEqual([120, 110, 100, 90, 80, 70, 60, 50, 50]);
  });

  test("Restart brings back the round's deal, its score and its whole time", () => {
    const game = begin(link);
    clear(game);
    game.play({ type: 'next-round' });
    const dealt = game.state;
    click(game, ...dealt.solution[0]);
    game.advance(30_000);
    game.play(shuffleAction(game.state));
    const again = restarted(game);
    expect([again.state, again.marks]).toEqual([dealt, ['restart']]);
  });

  test('a board with no pair left reshuffles by itself', () => {
    const game = gameOn(DEAD_END);
    expect(click(game, 3, 6).at(-1)).toEqual({ type: 'shuffled', forced: true });
    clear(game);
    expect(tilesLeft(game.state)).toBe(0);
  });

  test('a hint must be a legal pair; one on show is free, and there are three', () => {
    const game = gameOn('1 1 2 2 3 3 4 4 5 5');
    const hint = (...pair: number[]) => game.play({ type: 'hint', pair, proven: true }) !== undefined;
    expect([hint(2, 3), hint(1, 1), hint(1, 2), hint(1, 2), game.state.hints]).toEqual([
      false,
      false,
      true,
      true,
      2,
    ]);
    const granted = [1, 3, 5].map((tile) => (click(game, tile, tile + 1), hint(tile + 2, tile + 3)));
    expect(granted).toEqual([true, true, false]);
  });

  test('a reshuffle may neither add a tile nor move to another cell', () => {
    const shuffle = (...tiles: number[]) =>
      gameOn('1 1 . 2 2').play({ type: 'shuffle', tiles, solution: [] }) !== undefined;
    expect([shuffle(5, 4, 0, 2, 1), shuffle(1, 1, 0, 4, 5), shuffle(1, 2, 4, 0, 5)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test('Relaxed stays at a dead end, and undo and redo move by whole pairs and mark the game', () => {
  const game = gameOn(DEAD_END, { mode: 'relaxed', seconds: 0 });
  const dealt = game.state.board;
  expect(types(click(game, 3, 6))).toEqual(['chose', 'paired']);
  game.advance(10_000_000);
  game.play('undo');
  expect([game.state.board, game.state.chosen, game.elapsed, game.marks]).toEqual([
    dealt,
    0,
    10_000_000,
    ['undo'],
  ]);
  game.play('redo');
  expect(game.state).toMatchObject({ stuck: true, score: 10, phase: 'playing' });
});

describe('Adventure', () => {
  const terms = { mode: 'adventure', level: 1, shuffles: 1, seconds: 100 };
  const levels = LEVEL_IDS.map(levelOptions);

  test('a dead end spends a reshuffle, and with none left the level is lost', () => {
    const outcomes = [1, 0].map((shuffles) => {
      const game = gameOn(DEAD_END, { ...terms, shuffles });
      click(game, 3, 6);
      return [game.status.phase, game.state.shuffles];
    });
    expect(outcomes).toEqual([
      ['playing', 0],
      ['lost', 0],
    ]);
  });

  test('pairs within 2 s build a combo, which scores more and earns a hint and a reshuffle', () => {
    const game = gameOn('1 '.repeat(20), terms);
    const points = [0, 2000, 1, 1, 1, 1, 1, 2001].map((wait, pair) => {
      game.advance(wait);
      return click(game, 2 * pair + 1, 2 * pair + 2)[1].points;
    });
    expect(points).toEqual([10, 15, 20, 25, 30, 35, 40, 10]);
    expect(game.state).toMatchObject({ hints: 3, shuffles: 2, bestCombo: 7 });
  });

  test('stars go by the time left; the best are kept and open the next level', () => {
    const finished = [60_000, 80_000, 80_001, 100_000].map((ms) => {
      const game = gameOn('1 1', terms);
      click(game, 1);
      game.advance(ms);
      click(game, 2);
      return game.state;
    });
    expect(finished.map(starsFor)).toEqual([3, 2, 1, 0]);
    const done = finished.reduce((sofar, state) => LINK_PROGRESS.after(sofar, state), LINK_PROGRESS.initial);
    expect([done.stars, furthestLevel(done)]).toEqual([{ 1: 3 }, 2]);
  });

  test('its 72 levels use every shift rule, shift no shape, and never need more faces than a set has', () => {
    expect(levels).toHaveLength(72);
    expect(new Set(levels.map(({ shift }) => shift))).toEqual(new Set(SHIFT_IDS));
    expect(
      levels.filter(
        ({ layout, shift, kinds }) => (layout !== 'rectangle' && shift !== 'none') || kinds > FACES,
      ),
    ).toEqual([]);
  });

  test('the first 36 keep their order, and whoever had reached one can play it and all before it', () => {
    expect(LEVEL_IDS.filter((id) => id <= 36)).toEqual(Array.from({ length: 36 }, (_, index) => index + 1));
    expect(furthestLevel({ stars: { 1: 3, 2: 1 }, reached: 3, days: [] })).toBe(numberOf(3));
  });

  test('each obstacle comes first in an easy level that teaches it, and has no other', () => {
    for (const obstacle of ['stones', 'hidden', 'ice', 'fuses']) {
      const { level, obstacles } = levels.find((options) => options.obstacles?.[obstacle]);
      expect([lessonOf(level), effortOf(level), Object.keys(obstacles)]).toEqual([
        obstacle,
        'easy',
        [obstacle],
      ]);
    }
  });

  test('hints alone win every level', () => {
    for (const options of levels) {
      for (let seed = 0; seed < 8; seed++) {
        const game = begin(link, options, seed);
        const { solution } = game.state;
        while (game.inProgress || game.status.phase === 'ready')
          click(game, ...followPlan(game.state, options.shift, solution)[0]);
        expect([game.status.phase, game.state.burnt], `level ${options.level}`).toEqual(['won', 0]);
      }
    }
  });

  test('on deals that the limits were not set from, the casual player wins each level, and the one after a hard one easily', () => {
    const wins = levels.map((options) => {
      const games = Array.from({ length: 16 }, (_, index) =>
        playOn(begin(link, options, 1000 + index), casualPlayer(), { seed: index }),
      );
      return games.filter(({ status }) => status.phase === 'won').length;
    });
    const isHard = (index: number) => effortOf(LEVEL_IDS[index]) === 'hard';
    const mean = (some: number[]) => some.reduce((sum, count) => sum + count) / some.length;
    expect(wins.filter((count, index) => count < (isHard(index) ? 4 : 11))).toEqual([]);
    expect(
      mean(wins.filter((_, index) => isHard(index - 1))) - mean(wins.filter((_, index) => isHard(index))),
    ).toBeGreaterThan(3);
  });
});

test('Daily deals by the date alone, and the same in every version', () => {
  const dealOn = (date: string, seed: number) =>
    seedFrom(begin(link, dailyOptions(date), seed).state.kinds.join());
  expect([dealOn('2027-01-02', 1), dealOn('2027-01-02', 2)]).toEqual([802315153, 802315153]);
  expect(dealOn('2027-01-03', 1)).not.toBe(dealOn('2027-01-02', 1));
});
