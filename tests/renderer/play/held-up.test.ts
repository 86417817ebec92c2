import { expect, test } from 'vitest';
import { snake } from '../../../src-core/games/snake/game.ts';
import { resultText } from '../../../src-renderer/ui/words.ts';
import { steer } from '../../core/snake/bot.ts';
import { begin } from '../../support/bots.ts';
import { onScreen } from './stand.ts';

const PRESS = { x: 0, y: 0, held: 1, pressed: 1, released: 0, touch: false, time: 0 };

function staged(members: object, started = true) {
  const playthrough = begin(snake);
  if (started) playthrough.play(steer('up'));
  const stage = onScreen(playthrough);
  stage.time.pass(1200);
  Object.assign(stage.game.scene, members);
  return stage;
}

test('a scene that shows something while hidden gets the pointer in a pause and a count-in, and under no other stop', () => {
  const heeded = (['paused', 'count-in', 'menu', 'dialog', 'unfocused'] as const).filter((stop) => {
    const { game, heard } = staged({ drawHidden() {} });
    game.clock.set(stop, true);
    game.pointer(PRESS);
    return heard.includes('pointer');
  });
  expect(heeded).toEqual(['paused', 'count-in']);
});

test('a scene hears of every stop once the game is under way, and what it plays then is saved at once', () => {
  for (const started of [true, false]) {
    let calls = 0;
    const { game, saves } = staged({ interrupted: () => calls++ === 0 && game.play(steer('left')) }, started);
    game.setStop('paused', true);
    expect(saves.at(-1)?.inputs.at(-1)[1]).toEqual(started ? steer('left') : undefined);
    game.setStop('paused', false);
    expect(calls).toBe(started ? 2 : 0);
  }
});

test('setPaused does not toggle', () => {
  const { game } = staged({});
  expect([true, true, false, false].map((paused) => (game.setPaused(paused), game.paused))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a score is written with as many decimals as its game asks for', () => {
  expect([resultText('score', 12, 0, { scoreDecimals: 1 }), resultText('score', 12, 0, {})]).toEqual([
    '12.0',
    '12',
  ]);
});
