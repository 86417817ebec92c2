import { describe, expect, test } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { GAMES } from '../../../src-core/games/index.ts';
import { link } from '../../../src-core/games/link/game.ts';
import { readoutOf } from '../../../src-renderer/play/readout.ts';
import { choose } from '../../core/link/bot.ts';
import { gameOn } from '../../core/link/boards.ts';
import { begin, playOn } from '../../support/bots.ts';
import { BOTS } from '../../support/players.ts';
import { onScreen } from './stand.ts';

const HOLDS = ['paused', 'menu', 'dialog', 'unfocused'] as const;
const CLICK = { x: 0, y: 0, held: 1, pressed: 1, released: 0 };

function underWay(game) {
  const playthrough = begin(game);
  for (let seed = 1; playthrough.status.phase !== 'playing'; seed++)
    playOn(playthrough, BOTS[game.id], { turns: 1, seed });
  return playthrough;
}

describe.each(GAMES)('in $id', (rules) => {
  test.each(HOLDS)(
    '%s stops a running clock, hides the board, lets go of keys and takes no click',
    (stop) => {
      const { game, time, heard, keys } = onScreen(underWay(rules));
      time.pass(1200);
      game.control('left', true);
      game.setStop(stop, true);
      const { elapsed } = game;
      game.pointer(CLICK);
      game.control('right', true);
      time.pass(5000);
      expect([game.elapsed, game.hidden, keys(), heard.includes('pointer')]).toEqual([
        elapsed,
        true,
        ['+left', '-left'],
        false,
      ]);
      game.setStop(stop, false);
      expect([game.hidden, game.countIn.number]).toEqual([false, rules.realTime ? 3 : 0]);
      time.pass(rules.realTime ? 1250 : 50);
      game.clock.sync();
      expect(game.elapsed).toBe(elapsed + 50);
    },
  );

  // A race starts by itself.
  test.runIf(begin(rules).status.phase === 'ready')(
    'before the first move a menu, a dialog or lost focus leaves the board on show',
    () => {
      const { game } = onScreen(begin(rules));
      for (const stop of HOLDS.slice(1)) game.setStop(stop, true);
      game.pauseIfRunning();
      expect([game.hidden, game.paused]).toEqual([false, false]);
    },
  );
});

test('the end comes on the millisecond, is saved before it is told, and leaves the board on show', () => {
  const { game, time, ends, saves } = onScreen(gameOn('1 1 2 2', { seconds: 3 }));
  game.play(choose(1)[0]);
  time.pass(9000);
  game.setStop('dialog', true);
  expect([ends, saves.at(-1).at, game.hidden]).toEqual([[3000], 3000, false]);
});

test('a game that is being thought about wakes about once a second, and is never a second from its save', () => {
  const { time, saves } = onScreen(underWay(link));
  time.pass(30_000);
  expect(time.wakes).toBeLessThanOrEqual(62);
  expect(Math.max(...saves.slice(1).map(({ at }, index) => at - saves[index].at))).toBeLessThanOrEqual(1000);
});

test('the panel hears of the time once a second, however often the pointer moves', () => {
  const { game, time } = onScreen(underWay(link));
  const seconds = [];
  game.watch(() => seconds.push(readoutOf(game).clock));
  for (let move = 0; move < 300; move++) {
    time.pass(10);
    game.pointer(undefined);
  }
  expect([seconds.length, new Set(seconds.map((clock) => JSON.stringify(clock))).size]).toEqual([3, 3]);
});

test('a key that goes down during the count-in acts as it ends, or at once in a game that steers', () => {
  for (const steersDuringCountIn of [false, true]) {
    const { game, time, keys } = onScreen(underWay(blocks), { steersDuringCountIn });
    game.control('left', true);
    const early = keys();
    time.pass(1200);
    expect([early, keys()]).toEqual([steersDuringCountIn ? ['+left'] : [], ['+left']]);
  }
});

test('a resize and a change of settings keep the scene', () => {
  const { game, heard } = onScreen(begin(link));
  game.followSettings();
  game.resize({ width: 10, height: 10, ratio: 1 });
  game.followSettings();
  expect(heard).toEqual(['created', 'resized']);
});

test('the readout offers what the mode allows; where it forbids pausing, nothing stops the clock or hides the board', () => {
  const race = {
    ...link,
    mode: (options) => ({ ...link.mode(options), forbids: ['pause', 'resume', 'restart'] }),
  };
  const [usual, racing] = [onScreen(underWay(link)), onScreen(underWay(race))];
  expect([usual, racing].map(({ game }) => readoutOf(game).buttons.map(({ id }) => id))).toEqual([
    ['new', 'restart', 'pause'],
    ['new'],
  ]);
  const { game, time } = racing;
  const { elapsed } = game;
  for (const stop of HOLDS) game.setStop(stop, true);
  time.pass(4000);
  game.clock.sync();
  expect([game.elapsed - elapsed, game.hidden, game.paused]).toEqual([4000, false, false]);
  game.leave();
  expect(game.clock.running).toBe(false);
});

test('a drawn game is over', () => {
  const status = (state) => ({ score: 0, phase: state.score > 0 ? 'drawn' : state.phase });
  const { game, ends } = onScreen(begin({ ...link, status }, gameOn('1 1 2 2').options));
  for (const input of choose(1, 2)) game.play(input);
  expect([ends.length, game.playthrough.inProgress, game.play(choose(3)[0])]).toEqual([1, false, false]);
});
