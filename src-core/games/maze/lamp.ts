import { columnOf, rowOf, type Size } from '../../grid.ts';

export const LAMP_HOLDS = 80;
export const FLASK_HOLDS = 40;
/** The oil that each of these takes. A jump crosses two cells, and so costs what walking would. */
export const COSTS = { step: 1, jump: 2, fall: 6, hint: 10 };

/** A flask is carried until the lamp has room for all of it, so no oil is ever wasted. */
export const spareFlasks = (oil: number) => Math.max(0, Math.ceil((oil - LAMP_HOLDS) / FLASK_HOLDS));
export const oilInLamp = (oil: number) => oil - FLASK_HOLDS * spareFlasks(oil);

/** The square of the light's radius, in cells. To the last drop it shows the eight cells around. */
export const lightSquared = (oil: number) => 2 + (7 * oilInLamp(oil)) / LAMP_HOLDS;

export function isLit(size: Size, lamp: number, oil: number, cell: number): boolean {
  const [down, across] = [rowOf(size, cell) - rowOf(size, lamp), columnOf(size, cell) - columnOf(size, lamp)];
  return down * down + across * across <= lightSquared(oil);
}

export const isLow = (oil: number) => oil <= LAMP_HOLDS / 4;
