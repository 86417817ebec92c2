import { expect, test } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { begin } from '../../support/bots.ts';
import { onScreen } from './stand.ts';

/** The times at which the panel is rebuilt in two seconds of frames, where it shows the time in steps of `step`. */
function rebuilds(step: number): number[] {
  const { game, time } = onScreen(begin(blocks, optionsFor('practice')));
  Object.assign(game.scene, { facts: () => [{ value: Math.floor(game.elapsed / step) }] });
  game.play('hard');
  const times = [];
  game.watch(() => times.push(game.elapsed));
  for (let frame = 0; frame < 125; frame++) {
    time.pass(16);
    game.clock.sync();
  }
  return times;
}

test('passing time rebuilds the panel once for each change on show, and never for a frame', () => {
  expect(rebuilds(Infinity)).toEqual([1000, 2000]);
  expect(rebuilds(100)).toEqual(Array.from({ length: 20 }, (_, tenth) => 100 * (tenth + 1)));
});
