import { expect, test } from 'vitest';
import { game2048 } from '../../src-core/games/2048/game.ts';
import { bestSlide } from '../../src-core/games/2048/search.ts';
import type { State } from '../../src-core/games/2048/state.ts';
import { AutoPlay } from '../../src-renderer/games/2048/auto-play.ts';
import { begin } from '../support/bots.ts';
import { onScreen } from './play/stand.ts';

function setUp() {
  const { game, time } = onScreen(begin(game2048));
  const auto = new AutoPlay(
    game as never,
    time,
    async (board) => bestSlide(board, 100),
    () => 100,
  );
  async function movesAfter(ms: number) {
    await auto.wake();
    for (let passed = 0; passed < ms; passed += 10) await Promise.resolve(time.pass(10));
    return (game.state as State).moves;
  }
  return { game, time, auto, movesAfter };
}

test('auto-play keeps its pace, sleeps through a pause, and stops when told', async () => {
  const { game, time, auto, movesAfter } = setUp();
  auto.start();
  expect(await movesAfter(450)).toBe(5);
  game.setStop('paused', true);
  expect(await movesAfter(1000)).toBe(5);
  const { wakes } = time;
  expect([await movesAfter(1000), time.wakes]).toEqual([5, wakes]);
  game.setStop('paused', false);
  expect(await movesAfter(150)).toBe(7);
  auto.stop();
  expect(await movesAfter(1000)).toBe(7);
});

test('an answer that comes after it was stopped is not played, and marks nothing', async () => {
  const { game, auto, movesAfter } = setUp();
  auto.start();
  auto.stop();
  expect([await movesAfter(500), game.marks]).toEqual([0, []]);
});
