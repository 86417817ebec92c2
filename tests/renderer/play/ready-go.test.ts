import { expect, test } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { begin } from '../../support/bots.ts';
import { onScreen } from './stand.ts';

function dealt(mode: 'sprint' | 'marathon', fresh = true) {
  const stage = onScreen(begin(blocks, optionsFor(mode)), {}, fresh);
  const starts = [];
  const go = (early) => starts.push(early) && stage.game.play({ go: [] });
  Object.assign(stage.game.scene, { go });
  return { ...stage, starts };
}

test('a fresh race starts on the go, which tells it how long each key has been down', () => {
  const { game, time, starts, keys } = dealt('sprint');
  for (const name of ['left', 'cw']) game.control(name, true);
  time.pass(700);
  game.control('cw', false);
  game.control('soft', true);
  time.pass(99);
  expect([game.countIn.beat.sign, game.hidden, starts]).toMatchObject([{ en: 'Ready' }, false, []]);
  time.pass(301);
  expect([game.countIn.beat.sign, game.elapsed]).toMatchObject([{ en: 'Go!' }, 300]);
  expect(starts).toEqual([
    [
      { name: 'left', ms: 800 },
      { name: 'soft', ms: 100 },
    ],
  ]);
  game.control('left', true);
  game.control('left', false);
  time.pass(300);
  expect([keys(), game.countIn.number, starts.length]).toEqual([['-left'], 0, 1]);
});

test('a race that was not just asked for, and any other mode, waits for a key', () => {
  for (const { time, game } of [dealt('sprint', false), dealt('marathon')]) {
    time.pass(5000);
    expect([game.status.phase, game.active]).toEqual(['ready', true]);
  }
});

test.each(['dialog', 'menu', 'unfocused', 'paused'] as const)(
  'after %s the ready-go begins again',
  (stop) => {
    const { game, time, starts } = dealt('sprint');
    time.pass(700);
    if (stop === 'paused') game.pauseIfRunning();
    else game.setStop(stop, true);
    time.pass(5000);
    game.setStop(stop, false);
    expect([799, 1].map((ms) => (time.pass(ms), starts.length))).toEqual([0, 1]);
  },
);

test('where nothing moves by itself, play goes on from a pause with no count', () => {
  const playthrough = begin(blocks, optionsFor('practice'));
  playthrough.play('hard');
  expect(onScreen(playthrough).game.active).toBe(true);
});

test('a race goes on from a pause at once, so that its field is never on show with the clock stopped', () => {
  const playthrough = begin(blocks, optionsFor('sprint'));
  playthrough.play('hard');
  const { game } = onScreen(playthrough);
  for (const paused of [true, false]) {
    game.setPaused(paused);
    expect([game.hidden, game.clock.running]).toEqual([paused, !paused]);
  }
});
