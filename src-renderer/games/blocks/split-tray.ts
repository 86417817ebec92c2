import type { Split } from '../../../src-core/games/blocks/splits.ts';
import { clamp } from '../../../src-core/grid.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import { fillRounded } from '../../board/art.ts';
import type { CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import type { Brush } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import { beside, RIM, TRAY } from './layout.ts';
import { boxBeside, drawTray } from './trays.ts';
import { gapText } from './words.ts';

// Lengths are in cells.

const TITLE = phrase('分段用时', 'Splits');
const MOST_SHOWN = 4;
const SLIP_HEIGHT = 1.66;
const ROW_HEIGHT = 1.8;

/** A split that is still to come shows the time to beat. Ahead and behind differ by their sign, too. */
function drawSplit(pen: Pen, grid: CellGrid, { lines, ms, best }: Split, middle: number): void {
  const { text, muted, good, danger, surface } = look.palette;
  const write = (words: string, right: number, down: number, size: number, colour: string) => {
    const { x, y } = beside(grid, 'left', middle + down);
    pen.text(
      words,
      { x: x + right * grid.cellWidth, y },
      { size: Math.round(size * grid.cellWidth), colour },
    );
  };
  const slip = boxBeside(grid, 'left', middle - SLIP_HEIGHT / 2, TRAY.width - 0.3, SLIP_HEIGHT);
  const fill = (brush: Brush) => fillRounded(brush, slip, grid.cellWidth * 0.2, surface);
  pen.shape(slip, `split ${surface}`, fill, ms === undefined ? 0.4 : 1);
  write(String(lines), -1.42, 0, 0.58, muted);
  if (ms === undefined) write(best === undefined ? '–' : formatTime(best, 1), 0.55, 0, 0.62, muted);
  else if (best === undefined) write(formatTime(ms, 1), 0.55, 0, 0.72, text);
  else {
    write(formatTime(ms, 1), 0.55, -0.38, 0.58, text);
    write(gapText(ms - best, 2), 0.55, 0.36, 0.72, ms <= best ? good : danger);
  }
}

/** At the foot of the left side. Of a long race it shows the next split and the latest before it. */
export function drawSplits(pen: Pen, grid: CellGrid, splits: readonly Split[]): void {
  if (splits.length < 2) return;
  const taken = splits.filter(({ ms }) => ms !== undefined).length;
  const count = Math.min(MOST_SHOWN, splits.length);
  const first = clamp(taken + 1 - count, 0, splits.length - count);
  const height = TRAY.title + count * ROW_HEIGHT + 0.08;
  const top = grid.rows + RIM - height;
  drawTray(pen, grid, 'left', TITLE, top, height);
  splits
    .slice(first, first + count)
    .forEach((split, index) => drawSplit(pen, grid, split, top + TRAY.title + ROW_HEIGHT * (index + 0.5)));
}
