import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src-core/games/index.ts';
import { Replay } from '../../../src-renderer/play/replay.ts';
import { choose } from '../../core/link/bot.ts';
import { gameOn } from '../../core/link/boards.ts';
import { begin, playOn, recordingOf } from '../../support/bots.ts';
import { BOTS } from '../../support/players.ts';
import { HandTime, plainView } from './stand.ts';

function watch(playthrough) {
  const time = new HandTime();
  const { view, heard } = plainView(playthrough.game);
  const replay = new Replay(view, recordingOf(playthrough), {
    time,
    run() {},
    notify() {},
    ask: async () => undefined,
  });
  replay.setStop('offscreen', false);
  return { replay, time, heard };
}

describe.each(GAMES)('a replay of $id', (game) => {
  test('shows the board as it was before the first move, plays to the end, and begins there again', () => {
    const played = playOn(begin(game), BOTS[game.id], { turns: 12 });
    const { replay, time } = watch(played);
    time.pass(500);
    expect(replay.state).toEqual(begin(game).state);
    replay.setSpeed(8);
    time.pass(played.elapsed + 5000);
    expect([replay.state, replay.paused]).toEqual([played.state, true]);
    replay.setStop('paused', false);
    expect([replay.state, replay.paused]).toEqual([begin(game).state, false]);
  });
});

test('a deadline with no event is shown', () => {
  const game = gameOn('1 1', { seconds: 2 });
  game.play(choose(1)[0]);
  game.advance(5000);
  const { time, heard } = watch(game);
  time.pass(9000);
  expect(heard.at(-1)).toEqual({ events: [], phase: 'lost' });
});

test("the next round's deal is seen before its first move", () => {
  const game = gameOn('1 1');
  for (const input of [...choose(1, 2), { type: 'next-round' }, ...choose(1)]) game.play(input);
  game.advance(1000);
  const { replay, time } = watch(game);
  time.pass(1800);
  expect(replay.state).toMatchObject({ round: 2, phase: 'ready', kinds: [0, 1, 1] });
});
