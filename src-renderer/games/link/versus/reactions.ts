import { ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import type { Seat, SeatEvent } from '../../../../src-core/games/link/versus/state.ts';
import { SOUNDS } from '../../../audio/sounds.ts';
import { playSound } from '../../../audio/synth.ts';
import { middleOf } from '../../../board/geometry.ts';
import { say } from '../../../profile.ts';
import { HUES } from '../../../theme.ts';
import type { BoardPicture } from '../picture.ts';
import { ITEM_SOUNDS, MATCH_SOUNDS } from './sound.ts';

/** The effect and the sound of what has happened to the player's own seat. */
export function showSeatEvent(
  picture: BoardPicture,
  seat: Seat,
  event: SeatEvent,
  cellsBefore: readonly number[],
): void {
  const { grid, effects } = picture;
  const last = grid.centre(seat.lastCell);
  if (event.type === 'gained') {
    effects.float(
      `${say(ITEMS[event.item].name)} +1`,
      { ...last, y: last.y - grid.cellHeight },
      grid.cellWidth * 0.5,
      HUES.green,
      150,
    );
    playSound(SOUNDS.reward);
  } else if (event.type === 'used' && (event.item === 'bomb' || event.item === 'alarm')) {
    const bomb = event.item === 'bomb';
    effects.ring(
      bomb ? last : middleOf(grid),
      grid.cellWidth * (bomb ? 1.8 : 4),
      bomb ? HUES.orange : HUES.cyan,
    );
    playSound(ITEM_SOUNDS[event.item]);
  } else if (event.type === 'landed') {
    for (const [cell, tile] of picture.state.board.cells.entries())
      if (tile > 0 && !cellsBefore.includes(tile))
        effects.ring(grid.centre(cell), grid.cellWidth * 1.2, HUES.red);
    playSound(ITEM_SOUNDS[event.item]);
  } else if (event.type === 'threw') playSound(MATCH_SOUNDS.throw);
  else if (event.type === 'out') playSound(MATCH_SOUNDS.out);
}
