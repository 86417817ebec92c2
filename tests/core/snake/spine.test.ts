import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { snake } from '../../../src-core/games/snake/game.ts';
import { ENDLESS, SIZES } from '../../../src-core/games/snake/options.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import { along, type Stretch, stretchesOf } from '../../../src-renderer/games/snake/spine.ts';
import { begin, playOn } from '../../support/bots.ts';
import { snakeBot } from './bot.ts';

const OPTIONS = { ...ENDLESS, ...SIZES.small, arena: 'wrap', food: 5 };

/** A place on the board and the way that the spine runs there, both the same after a whole lap or turn. */
function bearing(stretch: Stretch, share: number): number[] {
  const { x, y, angle } = along(stretch, share);
  const within = (value: number, lap: number) => (Math.round(1000 * (value + 2 * lap)) % (1000 * lap)) / 1000;
  return [
    within(columnOf(OPTIONS, stretch.cell) + x, OPTIONS.columns),
    within(rowOf(OPTIONS, stretch.cell) + y, OPTIONS.rows),
    within(angle / Math.PI, 2),
  ];
}

test('the drawn snake has no gap and no kink, through bends and open edges', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(200), (seed, turns) => {
      const stretches = stretchesOf(playOn(begin(snake, OPTIONS, seed), snakeBot, { turns, seed }).state);
      const exits = stretches.slice(1).map((stretch) => bearing(stretch, 1));
      expect(exits).toEqual(stretches.slice(0, -1).map((stretch) => bearing(stretch, 0)));
    }),
  );
});
