import * as fc from 'fast-check';
import { game2048 } from '../../../src-core/games/2048/game.ts';
import { type Side, SIDES } from '../../../src-core/games/2048/options.ts';
import { gridOf } from '../../../src-core/grid.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { begin } from '../../support/bots.ts';

/** Rows between slashes, with a dot for an empty cell. */
export const boardOf = (text: string) =>
  gridOf(
    text.split('/').map((row) =>
      row
        .trim()
        .split(/\s+/)
        .map((cell) => Number(cell) || 0),
    ),
  );

/** A game that is under way on a drawn board. */
export function gameOn(text: string, seed = 1) {
  const board = boardOf(text);
  const begun = begin(game2048, { side: board.rows as Side }, seed).snapshot();
  const game = Playthrough.resume(game2048, {
    ...begun,
    state: { ...(begun.state as object), board, phase: 'playing' } as never,
  });
  game.startNewLog();
  return game;
}

export const slideTo = (to) => ({ type: 'slide', to }) as const;

/** A slide to the left merges the 16s, and whatever comes into the corner then ends the game. */
export const LAST_MOVE = '8 32 8 32 / 32 8 32 8 / 8 32 8 64 / 128 256 16 16';

/** Square boards whose tiles are of so few kinds that many merge, and of which some are full. */
export const anyRows = (kinds: number) =>
  fc.tuple(fc.constantFrom(...SIDES), fc.constantFrom(0, 1)).chain(([side, least]) => {
    const tile = fc.integer({ min: least, max: kinds }).map((rank) => rank && 2 ** rank);
    const sized = { minLength: side, maxLength: side };
    return fc.array(fc.array(tile, sized), sized);
  });
