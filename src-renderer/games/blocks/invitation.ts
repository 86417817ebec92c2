import { blocks } from '../../../src-core/games/blocks/game.ts';
import { MODES } from '../../../src-core/games/blocks/modes.ts';
import type { State } from '../../../src-core/games/blocks/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { say } from '../../profile.ts';
import { keyLabels } from '../../ui/keys.ts';
import { look } from '../../theme.ts';

/** Only a finger swipes here. */
const TITLE =
  navigator.maxTouchPoints > 0
    ? phrase('按键或滑动开始', 'Press a key, or swipe')
    : phrase('按键开始', 'Press a key to start');

/** The rows of the title and of the first key, and the rows from key to key. Dig leaves only the upper half. */
const ROWS = { whole: [4, 6, 1.1], half: [1.5, 2.75, 0.76] };

/** Fills the empty part of the field until the first key, with the keys as they are bound now. */
export function drawInvitation(pen: Pen, grid: CellGrid, { mode, garbage }: State): void {
  const [title, first, step] = garbage ? ROWS.half : ROWS.whole;
  const { ivory, accent } = look.palette;
  const write = (text: string, row: number, column: number, size: number, colour: string) =>
    pen.text(text, grid.at(row, column), { size: Math.round(size * grid.cellWidth), colour });
  write(say(TITLE), title, 4.5, 0.8, ivory);
  const controls = blocks.controls.filter(({ name }) => name !== 'hold' || !MODES[mode].plain);
  controls.forEach((control, index) => {
    const row = first + step * index;
    write(say(control.label), row, 2, 0.55, `${ivory}c0`);
    write(keyLabels(control), row, 6.7, 0.55, accent);
  });
}
