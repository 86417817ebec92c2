import type { Blast } from '../../../src-core/games/match3/blasts.ts';
import { clamp } from '../../../src-core/grid.ts';
import { gradientDown, paintGlow, strokeThrough } from '../../board/art.ts';
import { boxAround, contains, distance, grow, type Point } from '../../board/geometry.ts';
import { easeOut, lerp } from '../../board/motion.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES, look, RAINBOW } from '../../theme.ts';
import { gemOf } from './gems.ts';
import type { BoardPicture } from './picture.ts';
import { polar } from './polygons.ts';
import { cellSprite } from './tile-art.ts';

/** How long after a blast begins its nearest tiles go, and how much later for each cell further off. */
export const PACE: Record<Blast['shape'], { lead: number; perCell: number }> = {
  row: { lead: 0, perCell: 22 },
  column: { lead: 0, perCell: 22 },
  bomb: { lead: 30, perCell: 30 },
  rainbow: { lead: 340, perCell: 14 },
  board: { lead: 380, perCell: 55 },
};

const MS = { beam: 380, fireball: 360, bolt: 470 };
const BOLT_JOINTS = 7;

/** With motion reduced, an effect has its full size at once and only fades. */
const grown = (t: number) => (look.reducedMotion ? 1 : Math.min(1, t));

/** A blade of light that shoots both ways from a point to the edges of the board, and thins away. */
function beam({ grid, effects }: BoardPicture, from: Point, across: boolean, colour: string): void {
  const size = grid.cellWidth;
  const bounds = grow(grid, size / 4);
  const clear = `${colour}00`;
  effects.add(MS.beam, (pen, t) => {
    const reach = bounds.width * grown(0.1 + (t * MS.beam) / (PACE.row.perCell * grid.columns));
    const [near, far] = [-reach, reach].map((by) => ({
      x: clamp(from.x + (across ? by : 0), bounds.x, bounds.x + bounds.width),
      y: clamp(from.y + (across ? 0 : by), bounds.y, bounds.y + bounds.height),
    }));
    const half = size * 0.5 * (1 - t * t);
    const paint = (brush: Brush) => {
      brush.translate((near.x + far.x) / 2, (near.y + far.y) / 2);
      if (!across) brush.rotate(Math.PI / 2);
      brush.ellipse(0, 0, distance(near, far) / 2, half, 0, 0, 2 * Math.PI);
      const section = { x: 0, y: -half, width: 0, height: 2 * half };
      brush.fillStyle = gradientDown(brush, section, clear, colour, '#ffffff', '#ffffff', colour, clear);
      brush.fill();
    };
    pen.shape(boxAround([near, far], half), `beam ${colour}`, paint, 3 * (1 - t));
  });
}

/** `radius` is in cells. */
function fireball({ grid, effects }: BoardPicture, centre: Point, radius: number): void {
  const size = grid.cellWidth;
  effects.add(MS.fireball, (pen, t) => {
    const fire = cellSprite('fireball', size, 2, (brush) =>
      paintGlow(brush, 2, '#ffffff', '#fff3c4', HUES.yellow, `${HUES.orange}b3`, `${HUES.red}00`),
    );
    pen.sprite(fire, centre, { scale: radius * grown(0.4 + 0.6 * easeOut(t)), alpha: 1.6 * (1 - t) });
  });
  effects.ring(centre, size * radius * 1.15, HUES.yellow);
  effects.burst(centre, size * radius * 1.3, [HUES.yellow, HUES.orange, '#ffffff'], 12);
}

/** Lightning from one point to another. */
function bolt({ grid, effects }: BoardPicture, from: Point, to: Point, colour: string): void {
  const size = grid.cellWidth;
  const joints = Array.from({ length: BOLT_JOINTS + 1 }, (_, index) => {
    const share = index / BOLT_JOINTS;
    const stray = () => (Math.random() - 0.5) * size * 2 * share * (1 - share);
    return { x: lerp(from.x, to.x, share) + stray(), y: lerp(from.y, to.y, share) + stray() };
  });
  effects.add(MS.bolt, (pen, t) => {
    const reached = joints.slice(0, 2 + Math.floor(grown(t * 3) * (BOLT_JOINTS - 1)));
    const paint = (brush: Brush) => {
      strokeThrough(brush, reached, colour, size * 0.1);
      strokeThrough(brush, reached, '#ffffff', size * 0.04);
    };
    pen.shape(boxAround(reached, size * 0.06), `bolt ${reached.length} ${colour}`, paint, 4 * (1 - t));
  });
}

/** Starts the light and the shaking of one blast, which will take the tiles on `cells`. */
export function showBlast(picture: BoardPicture, blast: Blast, cells: readonly number[]): void {
  const { grid, effects, timeline } = picture;
  const { shape, origin, wide } = blast;
  const [centre, size] = [grid.centre(origin), grid.cellWidth];
  switch (shape) {
    case 'row':
    case 'column':
      for (const by of wide ? [-size, 0, size] : [0]) {
        const from = shape === 'row' ? { ...centre, y: centre.y + by } : { ...centre, x: centre.x + by };
        if (contains(grid, from)) beam(picture, from, shape === 'row', gemOf(blast.kind).colour);
      }
      return picture.shake(wide ? 0.09 : 0.025);
    case 'bomb':
      fireball(picture, centre, wide ? 2.5 : 1.6);
      return picture.shake(wide ? 0.12 : 0.06);
    case 'rainbow':
      cells.forEach((cell, index) => {
        if (cell !== origin) bolt(picture, centre, grid.centre(cell), RAINBOW[index % RAINBOW.length]);
      });
      return effects.ring(centre, size * 1.4, '#ffffff');
    case 'board':
      RAINBOW.forEach((hue, index) => {
        const out = polar(grid.width * 0.47, (2 * Math.PI * index) / RAINBOW.length);
        bolt(
          picture,
          centre,
          grid.at((grid.rows - 1) / 2 + out.y / size, (grid.columns - 1) / 2 + out.x / size),
          hue,
        );
        if (index % 3 === 0)
          effects.ring(centre, size * (3 + index * 0.5), hue, PACE.board.lead + index * 45);
      });
      return timeline.cue(timeline.time + PACE.board.lead, () => {
        fireball(picture, centre, 2);
        effects.burst(centre, size * 5, RAINBOW, 21);
        picture.shake(0.16);
      });
  }
}
