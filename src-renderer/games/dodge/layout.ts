import { ARENA, type Spot } from '../../../src-core/games/dodge/arena.ts';
import type { Area, Box, Point } from '../../board/geometry.ts';

/** Where the arena lies on a board. */
export interface Layout {
  readonly floor: Box;
  /** Pixels to a unit of the rules. */
  readonly scale: number;
  readonly wall: number;
}

export const pointOf = ({ floor, scale }: Layout, { x, y }: Spot): Point => ({
  x: floor.x + x * scale,
  y: floor.y + y * scale,
});

export const promptSize = (area: Area) => Math.round(Math.max(12 * area.ratio, area.height * 0.026));

/** The arena and its wall, with room below for the line that says how to start. */
export function fitArena(area: Area): Layout {
  const wall = 2 * Math.round(Math.max(3 * area.ratio, Math.min(area.height, area.width / 1.6) * 0.01));
  const below = 2 * promptSize(area);
  const scale = Math.max(
    0.0005,
    Math.min((area.width - 5 * wall) / ARENA.width, (area.height - 2.5 * wall - below) / ARENA.height),
  );
  const [width, height] = [Math.round(ARENA.width * scale), Math.round(ARENA.height * scale)];
  const [x, y] = [Math.round((area.width - width) / 2), Math.round((area.height - below - height) / 2)];
  return { floor: { x, y, width, height }, scale, wall };
}
