import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { WAYS } from '../../../src-core/compass.ts';
import { maze } from '../../../src-core/games/maze/game.ts';
import { isLit, oilInLamp, spareFlasks } from '../../../src-core/games/maze/lamp.ts';
import { levelOptions } from '../../../src-core/games/maze/options.ts';
import { MAZE_STARS, starsFor } from '../../../src-core/games/maze/scoring.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { isOver } from '../../../src-core/play/game.ts';
import { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { bestMove } from './bot.ts';
import { gameOn, planOf, SMALL, textOf } from './drawn.ts';
import { SlowMaze } from './slow.ts';

/** Plays moves that must all be allowed, and returns the types of the last one's events. */
const play = (game, moves: string): string[] =>
  moves
    .split(' ')
    .map((move) => game.play(move).map(({ type }) => type))
    .at(-1);

const TO_THE_DOOR = 'right jump right down left';
const THE_WAY = `down up ${TO_THE_DOOR} left left`;

test('any moves give what the slow version gives', async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 8 }),
      fc.nat(),
      fc.integer({ min: 1, max: 3 }),
      (level, seed, care) => {
        const game = begin(maze, levelOptions(level), seed);
        const state = () => game.state as State;
        const { plan } = state();
        const slow = new SlowMaze(textOf(plan), plan.oil);
        const random = Random.fromSeed(seed);
        const place = (cell: number) =>
          `${2 * Math.floor(cell / plan.columns) + 1} ${2 * (cell % plan.columns) + 1}`;
        while (!isOver(game.status.phase)) {
          const move = random.below(care) ? bestMove(state()) : random.pick([...WAYS, 'jump']);
          const allowed = game.play(move) !== undefined;
          const { at, oil, carried, seen } = state();
          const found = [allowed, place(at), oilInLamp(oil), spareFlasks(oil), carried, game.status.score];
          const wanted = [
            slow.play(move as string),
            `${slow.row} ${slow.column}`,
            slow.lamp,
            slow.spare,
            slow.keys,
            slow.score,
          ];
          expect(`${found.join()} ${seen.replaceAll('0', '').length}`).toBe(
            `${wanted.join()} ${slow.seen.size}`,
          );
        }
        const seen = [...plan.exits.keys()].filter((cell) => state().seen[cell] === '1');
        expect([game.status.phase, new Set(seen.map(place))]).toEqual([slow.ending, slow.seen]);
        endings.add(slow.ending);
      },
    ),
    { numRuns: 30 },
  );
  expect(endings).toEqual(new Set(['won', 'lost']));
});

test('a wall, a locked door, a jump with no pit and standing still all cost nothing', () => {
  const game = gameOn(SMALL);
  expect([game.play('up'), game.play('jump'), game.status.phase]).toEqual([undefined, undefined, 'ready']);
  play(game, TO_THE_DOOR);
  const before = game.state;
  game.advance(600_000);
  expect([game.play('left'), game.state]).toEqual([undefined, before]);
});

test('walking into a pit spills oil and leaves the walker at its brink', () => {
  const game = gameOn(SMALL, 30);
  expect([play(game, 'right right'), game.state.at, game.state.oil]).toEqual([['fell'], 1, 23]);
  expect([play(game, 'jump'), game.state.at, game.state.oil]).toEqual([['jumped'], 3, 21]);
});

test('a key opens a door, and the shrine wins with points for the oil that is left', () => {
  const game = gameOn(SMALL);
  expect(play(game, `down up ${TO_THE_DOOR} left`)).toEqual(['walked', 'unlocked']);
  expect(play(game, 'left')).toEqual(['walked', 'arrived']);
  expect(game.status).toEqual({ phase: 'won', score: 100 + 20 + 500 + 5 * (80 + 40 - 10), unranked: false });
});

test('with no oil the level is lost and ranks nowhere, but a flask on the last drop is in time', () => {
  const [short, enough] = [gameOn(SMALL, 3), gameOn(SMALL, 4)];
  expect([play(short, 'right jump'), short.status.unranked]).toEqual([['jumped', 'went-out'], true]);
  expect([play(enough, 'right jump right'), enough.state.oil]).toEqual([['walked', 'flask', 'poured'], 40]);
});

test('the light shrinks as the oil burns', () => {
  const size = { columns: 9, rows: 9 };
  const lit = (oil: number) => [...Array(81).keys()].filter((cell) => isLit(size, 40, oil, cell)).length;
  expect([80, 70, 40, 25, 1].map(lit)).toEqual([29, 25, 21, 13, 9]);
});

test('a hint costs oil once, leads to the key before the door, and is used up along the way', () => {
  const game = gameOn(SMALL, 50);
  play(game, 'right hint');
  expect([game.state.hint, game.state.oil, game.play('hint')]).toEqual([[0, 5], 39, undefined]);
  play(game, 'left down hint');
  expect(game.state.hint).toEqual([0, 1, 2, 3, 4, 9, 8, 7]);
  play(game, 'up right jump');
  expect(game.state.hint).toEqual([4, 9, 8, 7]);
  expect(gameOn(SMALL, 10).play('hint')).toBeUndefined();
});

test('a hint and going over par each cost a star, and the best stars are kept', () => {
  const [best, fallen, hinted] = [THE_WAY, `right right left ${THE_WAY}`, `hint ${THE_WAY}`].map((moves) => {
    const game = gameOn(SMALL);
    play(game, moves);
    return game.state;
  });
  expect([best, fallen, hinted].map(starsFor)).toEqual([3, 2, 1]);
  expect([fallen, best, hinted].reduce((stars, state) => MAZE_STARS.after(stars, state), {})).toEqual({
    4: 3,
  });
});

test('a deal from a file is refused if it is unsound, of another size, or a second one', () => {
  const deal = planOf(SMALL);
  const wrong = [
    { exits: deal.exits.with(0, 15) },
    { exits: deal.exits.with(1, 2) },
    { exits: deal.exits.slice(1) },
    { shrine: 10 },
    { keys: [deal.start] },
    { pits: [9] },
    { pits: [1, 2] },
  ];
  expect(v.is(maze.schemas.action, { deal })).toBe(true);
  expect(wrong.filter((change) => v.is(maze.schemas.action, { deal: { ...deal, ...change } }))).toEqual([]);
  expect([maze.act(maze.start(levelOptions(1), 1), { deal }), gameOn(SMALL).play({ deal })]).toEqual([
    undefined,
    undefined,
  ]);
});
