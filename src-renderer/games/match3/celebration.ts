import type { Wave } from '../../../src-core/games/match3/cascade.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { boxAround, middleOf } from '../../board/geometry.ts';
import { say } from '../../profile.ts';
import { HUES } from '../../theme.ts';
import type { BoardPicture } from './picture.ts';

/** By the points of one step, the greatest first. */
const PRAISE: readonly [points: number, word: Phrase][] = [
  [600, phrase('不可思议！', 'Incredible!')],
  [350, phrase('太棒了！', 'Superb!')],
  [180, phrase('漂亮！', 'Nice!')],
];

/** The points and the praise for one step of a cascade, over the `cells` that it took. */
export function celebrate(
  { grid, effects }: BoardPicture,
  { chain, points, made }: Wave,
  cells: readonly number[],
): void {
  const size = grid.cellWidth;
  const centres = cells.map((cell) => grid.centre(cell));
  const middle = middleOf(boxAround(centres, 0));
  effects.float(`+${points}`, middle, size * Math.min(0.6, 0.36 + points / 1500));
  if (chain > 1) effects.float(`×${chain}`, { ...middle, y: middle.y + size * 0.55 }, size * 0.36, HUES.cyan);
  for (const cell of made.keys()) effects.ring(grid.centre(cell), size * 0.9, '#ffffff');
  if (made.size > 0) playSound(SOUNDS.reward);

  const praise = PRAISE.find(([needed]) => points >= needed);
  if (!praise) return;
  // In the half of the board that the points leave free.
  const row = middle.y > grid.y + grid.height * 0.4 ? 0.22 * grid.rows : 0.75 * grid.rows;
  effects.float(say(praise[1]), grid.at(row, (grid.columns - 1) / 2), size * 0.7, '#ffffff');
}

export function showTimeEarned({ grid, effects }: BoardPicture, ms: number): void {
  const seconds = Math.floor(ms / 1000);
  if (seconds === 0) return;
  const words = say(phrase(`+${seconds} 秒`, `+${seconds} s`));
  effects.float(words, grid.at(grid.rows - 0.5, grid.columns - 1.2), grid.cellWidth * 0.34, HUES.green);
}
