import { RETRY } from '../../../src-core/games/blocks/game.ts';
import { MODES } from '../../../src-core/games/blocks/modes.ts';
import { raceOf } from '../../../src-core/games/blocks/pace.ts';
import { PREVIEWS, type State } from '../../../src-core/games/blocks/state.ts';
import type { Phrase } from '../../../src-core/text.ts';
import { drawWell, fillRounded } from '../../board/art.ts';
import type { Box, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { say } from '../../profile.ts';
import { look } from '../../theme.ts';
import { boundTo, keyLabel } from '../../ui/keys.ts';
import { blockSprite, drawSpecimen } from './block-art.ts';
import { beside, RIM, type Side, slotCentre, TRAY } from './layout.ts';
import { LABELS } from './words.ts';

// What stands beside the field. Heights are in cells, down from the top of the field.

const GAUGE_HEIGHT = 3.9;
/** The share of a cell that a block takes in a tray: the piece that is wanted next is the larger. */
const BLOCK = { near: 0.9, far: 0.7 };

export function boxBeside(grid: CellGrid, side: Side, down: number, wide: number, high: number): Box {
  const { x, y } = beside(grid, side, down);
  const [width, height] = [Math.round(wide * grid.cellWidth), Math.round(high * grid.cellWidth)];
  return { x: Math.round(x - width / 2), y: Math.round(y), width, height };
}

export function drawTray(
  pen: Pen,
  grid: CellGrid,
  side: Side,
  title: Phrase,
  top: number,
  height: number,
): void {
  drawWell(pen, boxBeside(grid, side, top, TRAY.width, height), grid.cellWidth * 0.3);
  const style = { size: Math.round(grid.cellWidth * 0.58), colour: look.palette.muted };
  pen.text(say(title), beside(grid, side, top + TRAY.title * 0.62), style);
}

function drawHold(pen: Pen, grid: CellGrid, { hold, holdUsed }: State): void {
  drawTray(pen, grid, 'left', LABELS.hold, -RIM, TRAY.title + TRAY.slot + 0.2);
  if (!hold) return;
  const size = Math.round(grid.cellWidth * (holdUsed ? BLOCK.far : BLOCK.near));
  drawSpecimen(pen, hold, slotCentre(grid, 'left', 0), blockSprite(holdUsed ? 'stone' : hold, size));
}

function drawPreviews(pen: Pen, grid: CellGrid, kinds: State['queue']): void {
  drawTray(pen, grid, 'right', LABELS.next, -RIM, TRAY.title + TRAY.slot * kinds.length + 0.2);
  kinds.forEach((kind, index) => {
    const image = blockSprite(kind, Math.round(grid.cellWidth * (index === 0 ? BLOCK.near : BLOCK.far)));
    drawSpecimen(pen, kind, slotCentre(grid, 'right', index), image);
  });
}

/** The figure that matters most in a mode, and how much of the way to the next goal is done. */
function gaugeOf(state: State): { title: Phrase; figure: number; share?: number } {
  const { mode, lines, level } = state;
  const [race, { levels }] = [raceOf(state), MODES[mode]];
  if (race) return { title: LABELS.linesLeft, figure: race.goal - race.done, share: race.done / race.goal };
  if (!levels) return { title: LABELS.lines, figure: lines };
  const share = level < levels.top ? (lines % levels.lines) / levels.lines : 1;
  return { title: LABELS.level, figure: level, share };
}

function drawGauge(pen: Pen, grid: CellGrid, state: State): void {
  const { title, figure, share } = gaugeOf(state);
  const { text, line, accent } = look.palette;
  const top = grid.rows + RIM - GAUGE_HEIGHT;
  drawTray(pen, grid, 'right', title, top, GAUGE_HEIGHT);
  // The largest figure of a race is its time, in the panel.
  const style = { size: Math.round(grid.cellWidth * (MODES[state.mode].race ? 1.05 : 1.5)), colour: text };
  pen.text(String(figure), beside(grid, 'right', top + 2.1), style);
  if (share === undefined) return;
  const bar = boxBeside(grid, 'right', top + 3.2, TRAY.width - 1, 0.26);
  pen.shape(bar, `gauge ${share} ${line}`, (brush) => {
    fillRounded(brush, bar, bar.height / 2, line);
    fillRounded(brush, { ...bar, width: bar.width * share }, bar.height / 2, accent);
  });
}

/** How many clears have been back to back. It stays until the chain breaks. */
function drawChain(pen: Pen, grid: CellGrid, { chain }: State): void {
  if (chain < 2) return;
  const style = { size: Math.round(grid.cellWidth * 0.55), colour: look.palette.highlight };
  pen.text(
    `${say(LABELS.backToBack)} ×${chain - 1}`,
    beside(grid, 'left', TRAY.title + TRAY.slot + 0.8),
    style,
  );
}

/** Between the previews and the gauge, since a race may start by itself and show no list of keys. */
export function drawRetryKey(pen: Pen, grid: CellGrid): void {
  const chord = boundTo(RETRY).at(0);
  if (!chord) return;
  const style = { size: Math.round(grid.cellWidth * 0.55), colour: look.palette.muted };
  pen.text(
    `${keyLabel(chord)}  ${say(RETRY.label)}`,
    beside(grid, 'right', grid.rows - GAUGE_HEIGHT - 0.9),
    style,
  );
}

export function drawTrays(pen: Pen, grid: CellGrid, state: State): void {
  const { plain } = MODES[state.mode];
  if (!plain) {
    drawHold(pen, grid, state);
    drawChain(pen, grid, state);
  }
  drawPreviews(pen, grid, state.queue.slice(0, plain ? 1 : PREVIEWS));
  drawGauge(pen, grid, state);
}
