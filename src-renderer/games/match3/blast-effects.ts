import { type Blast, cellsHit } from '../../../src-core/games/match3/blasts.ts';
import type { Tiles } from '../../../src-core/games/match3/tiles.ts';
import { clamp } from '../../../src-core/grid.ts';
import { fillRounded, strokeThrough } from '../../board/art.ts';
import { boxAround, contains, type Point } from '../../board/geometry.ts';
import { easeOut, lerp } from '../../board/motion.ts';
import type { Brush } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import { gemOf, polar } from './gems.ts';
import type { BoardPicture } from './picture.ts';
import { cellSprite, paintGlow, RAINBOW } from './tile-art.ts';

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

/** Light that shoots both ways from a point to the edges of the board, and thins away. */
function beam({ grid, effects }: BoardPicture, from: Point, across: boolean, colour: string): void {
  const size = grid.cellWidth;
  effects.add(MS.beam, (pen, t) => {
    const reach = grid.width * grown(0.05 + (t * MS.beam) / (PACE.row.perCell * grid.columns));
    const ends = [-reach, reach].map((by) => ({
      x: clamp(from.x + (across ? by : 0), grid.x + size / 4, grid.x + grid.width - size / 4),
      y: clamp(from.y + (across ? 0 : by), grid.y + size / 4, grid.y + grid.height - size / 4),
    }));
    const half = size * 0.3 * (1 - t * t);
    const paint = (brush: Brush) => {
      fillRounded(brush, boxAround(ends, half), half, `color-mix(in srgb, ${colour} 70%, transparent)`);
      fillRounded(brush, boxAround(ends, half * 0.45), half, '#ffffff');
    };
    pen.shape(boxAround(ends, half), `beam ${colour}`, paint, 3 * (1 - t));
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
  effects.ring(centre, size * radius * 1.15, HUES.orange);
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

/** Starts the light and the shaking of one blast on a board of `tiles`. */
export function showBlast(picture: BoardPicture, blast: Blast, tiles: Tiles): void {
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
      cellsHit(blast, tiles).forEach((cell, index) => {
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
        effects.burst(centre, size * 5, RAINBOW, 28);
        picture.shake(0.16);
      });
  }
}
