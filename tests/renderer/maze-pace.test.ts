import { expect, test } from 'vitest';
import { ahead } from '../../src-core/games/maze/rules.ts';
import { FIRST_STEP_MS, Pace, STEP_MS } from '../../src-renderer/games/maze/pace.ts';
import { gameOn, SMALL } from '../core/maze/drawn.ts';
import { HandTime } from './play/stand.ts';

function walker(...moves) {
  const [time, game] = [new HandTime(), gameOn(SMALL)];
  for (const move of moves) game.play(move);
  const pace = new Pace(time, {
    isClear: (way) => ahead(game.state, way) === 'floor',
    step: (way) => game.play(way),
  });
  return { time, game, pace };
}

test('a tap is one step, at once', () => {
  const { time, game, pace } = walker('right', 'jump', 'right', 'down');
  pace.press('left');
  expect(game.state.at).toBe(8);
  time.pass(FIRST_STEP_MS - 1);
  pace.release('left');
  time.pass(5000);
  expect([game.state.at, time.wakes]).toEqual([8, 0]);
});

test('a held key stops at the brink of a pit, and goes on after the jump', () => {
  const { time, game, pace } = walker();
  pace.press('right');
  time.pass(5000);
  expect([game.state.at, game.state.burnt]).toEqual([1, 1]);
  game.play('jump');
  time.pass(STEP_MS);
  expect(game.state.at).toBe(4);
});

test('a second key that is pressed early takes the corner', () => {
  const { time, game, pace } = walker('right', 'jump');
  pace.press('down');
  pace.press('right');
  time.pass(5000);
  expect(game.state.at).toBe(9);
});

test('opposite keys do not pace to and fro', () => {
  const { time, game, pace } = walker();
  pace.press('down');
  pace.press('up');
  time.pass(5000);
  expect([game.state.at, game.state.burnt]).toEqual([0, 2]);
});
