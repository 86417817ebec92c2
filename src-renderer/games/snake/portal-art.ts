import { OFFSETS } from '../../../src-core/compass.ts';
import type { Direction } from '../../../src-core/games/snake/directions.ts';
import type { Options } from '../../../src-core/games/snake/options.ts';
import { planOf, PORTAL_SIGNS } from '../../../src-core/games/snake/plan.ts';
import { fillDisc, paintGlow, shade, strokeThrough } from '../../board/art.ts';
import { type Box, boxAround, type CellGrid } from '../../board/geometry.ts';
import { paintText, type Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import { ahead, CENTRE } from './spine.ts';

export const PORTAL_COLOURS = [HUES.cyan, HUES.orange, '#ff7ad9'];
const DEPTHS = '#120a30';
/** In cells. It is wider than the head, which passes beneath it. */
const RADIUS = 0.54;
/** It turns in steps too fine to see, and is not painted again between them. */
const SPIN = { ms: 2400, steps: 60 };
const ARMS = 3;

function paintWhirl(brush: Brush, colour: string): void {
  fillDisc(brush, { ...CENTRE, radius: RADIUS }, shade(colour, -0.55));
  paintGlow(brush, RADIUS - 0.04, DEPTHS, DEPTHS, DEPTHS, shade(colour, -0.5), colour, shade(colour, 0.35));
  for (let arm = 0; arm < ARMS; arm++) {
    const curve = Array.from({ length: 9 }, (_, at) =>
      ahead(CENTRE, (arm * 2 * Math.PI) / ARMS + at * 0.17, 0.33 + at * 0.016),
    );
    strokeThrough(brush, curve, '#ffffffd9', 0.045);
  }
}

/** 0 for the first pair. */
export const pairOf = ({ stage, columns }: Options, end: number) =>
  PORTAL_SIGNS.indexOf(stage?.drawing[Math.floor(end / columns)][end % columns] ?? '');

/** They lie over the snake. The two ends of a portal have one colour, and where there are several, one number. */
export function drawPortals(pen: Pen, grid: CellGrid, options: Options, elapsed: number): void {
  if (!options.stage) return;
  const { portals } = planOf(options.stage.drawing);
  const side = grid.cellWidth;
  const canvas = 2 * Math.ceil(side * RADIUS + 1);
  const step = look.reducedMotion ? 0 : Math.floor((elapsed / SPIN.ms) * SPIN.steps) % (SPIN.steps / ARMS);
  for (const end of portals.keys()) {
    const pair = pairOf(options, end);
    const label = portals.size > 2 ? `${pair + 1}` : '';
    const whirl = sprite(`snake portal ${pair} ${label} ${step} ${side}`, canvas, canvas, (brush) => {
      brush.setTransform(side, 0, 0, side, canvas / 2, canvas / 2);
      brush.rotate((-2 * Math.PI * step) / SPIN.steps);
      paintWhirl(brush, PORTAL_COLOURS[pair]);
      brush.resetTransform();
      paintText(brush, label, { x: canvas / 2, y: canvas / 2 }, { size: side * 0.5, colour: '#fff' });
    });
    pen.sprite(whirl, grid.centre(end));
  }
}

/** All that lies near an end of a portal, on one side of its middle. */
export function besidePortal(grid: CellGrid, end: number, side: Direction): Box {
  const reach = 2 * grid.cellWidth;
  const { x, y } = grid.centre(end);
  return boxAround([{ x: x + OFFSETS[side].x * reach, y: y + OFFSETS[side].y * reach }], reach);
}
