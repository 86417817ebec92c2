import { describe, expect, test } from 'vitest';
import { link } from '../../../src-core/games/link/game.ts';
import { RELAXED } from '../../../src-core/games/link/options.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { Autosave } from '../../../src-renderer/play/autosave.ts';
import { Clock } from '../../../src-renderer/play/clock.ts';
import { CountIn } from '../../../src-renderer/play/count-in.ts';
import { Cursor } from '../../../src-renderer/play/cursor.ts';
import { HeldKeys } from '../../../src-renderer/play/held-keys.ts';
import { restoreHistory } from '../../../src-renderer/play/history.ts';
import { inSlices } from '../../../src-renderer/play/time.ts';
import { begin, playOn, recordingOf } from '../../support/bots.ts';
import { BOTS } from '../../support/players.ts';
import { HandTime } from './stand.ts';

describe('the clock', () => {
  function started(stoppable = true) {
    const time = new HandTime();
    const timed = {
      passed: 0,
      stoppable,
      longestStep: 250,
      nextTick: () => 100,
      pass: (ms: number) => void (timed.passed += ms),
    };
    const clock = new Clock(time, timed);
    clock.set('offscreen', false);
    return { time, timed, clock };
  }

  test('runs only while there is no reason to stop, and loses no fraction of a millisecond', () => {
    const { time, timed, clock } = started();
    for (let step = 0; step < 10; step++) {
      time.pass(3.5);
      clock.sync();
    }
    clock.set('menu', true);
    clock.set('paused', true);
    clock.set('menu', false);
    time.pass(1000);
    expect([timed.passed, clock.running]).toEqual([35, false]);
    clock.set('paused', false);
    time.pass(200);
    expect(timed.passed).toBe(235);
  });

  test('takes a stall for a short step, unless it cannot be stopped', () => {
    const passed = [true, false].map((stoppable) => {
      const { time, timed, clock } = started(stoppable);
      time.stall(5000);
      clock.set('dialog', true);
      time.pass(1000);
      return timed.passed;
    });
    expect(passed).toEqual([250, 6000]);
  });
});

test('the count-in goes 3, 2, 1, 0 unless it is cancelled', () => {
  const [time, counted] = [new HandTime(), []];
  const countIn = new CountIn(time, () => counted.push(countIn.number));
  countIn.start();
  time.pass(5000);
  countIn.start();
  countIn.cancel();
  time.pass(5000);
  expect([counted, countIn.number]).toEqual([[3, 2, 1, 0, 3], 0]);
});

test('each press is told once, early ones wait, and only what was told is released', () => {
  const told = [];
  const keys = new HeldKeys(new HandTime(), (name, down) => told.push(`${down ? '+' : '-'}${name}`));
  for (const _ of [1, 2]) keys.press('a', true);
  for (const name of ['b', 'c']) keys.press(name, false);
  keys.release('c');
  keys.deliver();
  keys.releaseAll();
  keys.release('a');
  expect(told).toEqual(['+a', '+b', '-a', '-b']);
});

test('the cursor shows at any control, and stops at the edges', () => {
  const cursor = new Cursor();
  const cells = 'choose up right right down down left'
    .split(' ')
    .map((control) => (cursor.follow(control, { columns: 2, rows: 2 }), cursor.cell));
  expect([cells, cursor.shown]).toEqual([[0, 0, 1, 1, 3, 3, 2], true]);
});

test('autosave gathers quick moves, and sends each input once, from the start of a new log', () => {
  const [time, sent, game] = [new HandTime(), [], begin(link)];
  const autosave = new Autosave(time, game, {
    save: (_, inputs) => sent.push([time.now(), inputs.length]),
    saveTime: () => expect.unreachable(),
  });
  for (const tile of [1, 1, 1]) {
    game.play({ type: 'choose', tile });
    autosave.after('move');
    time.pass(120);
  }
  game.startNewLog();
  time.pass(5000);
  autosave.flush();
  expect(sent).toEqual([
    [200, 3],
    [440, 1],
  ]);
});

test('while only time passes, autosave sends only the time, and the whole game when it is asked to', () => {
  const [time, sent, game] = [new HandTime(), [], begin(link)];
  const autosave = new Autosave(time, game, {
    save: ({ elapsed }) => sent.push(['all', elapsed]),
    saveTime: (...note) => sent.push(note),
  });
  game.play({ type: 'choose', tile: 1 });
  for (const _ of [1, 2, 3]) {
    game.advance(1000);
    autosave.after('time');
    time.pass(1000);
  }
  autosave.flush();
  expect(sent).toEqual([
    ['all', 1000],
    ['link', 'classic', 2000],
    ['link', 'classic', 3000],
    ['all', 3000],
  ]);
});

test('a long job gives way between slices', async () => {
  const time = new HandTime();
  let steps = 0;
  const job = inSlices(time, () => (time.stall(1), ++steps < 12));
  expect(steps).toBe(8);
  time.pass(0);
  await job;
  expect(steps).toBe(12);
});

describe('the undo history of a resumed game', () => {
  const played = () => playOn(begin(link, RELAXED), BOTS.link, { turns: 20 });

  test('comes back, under the moves that were made while it was being worked out', async () => {
    const [original, resumed] = [played(), Playthrough.resume(link, played().snapshot())];
    const restored = restoreHistory(new HandTime(), resumed, async () => recordingOf(played()));
    for (const game of [original, resumed]) playOn(game, BOTS.link, { turns: 3, seed: 5 });
    expect(await restored).toBe(true);
    expect([...resumed.history()].map(({ board }) => board)).toEqual(
      [...original.history()].map(({ board }) => board),
    );
    expect([...resumed.history()].length).toBeGreaterThan(15);
  });

  test('is refused if the log does not lead to the game', async () => {
    const recording = recordingOf(played());
    const fetch = async () => ({ ...recording, inputs: recording.inputs.slice(0, 9) });
    expect(await restoreHistory(new HandTime(), Playthrough.resume(link, played().snapshot()), fetch)).toBe(
      false,
    );
  });
});
