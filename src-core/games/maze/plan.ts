import * as v from 'valibot';
import { OFFSETS, oppositeOf, type Way, WAYS } from '../../compass.ts';
import { areNeighbours, type Size } from '../../grid.ts';
import { whole } from '../../schema.ts';
import { LONGEST_SIDE } from './options.ts';

/** The walls of a maze. Each cell has a bit for each of the `WAYS` that is open. */
export interface Walls extends Size {
  readonly exits: readonly number[];
}

export const bitOf = (way: Way) => 1 << WAYS.indexOf(way);

/** The cell that lies one way from another, if there is one, whatever stands between them. */
export function beside(size: Size, cell: number, way: Way): number | undefined {
  const next = cell + OFFSETS[way].x + OFFSETS[way].y * size.columns;
  return next >= 0 && next < size.columns * size.rows && areNeighbours(size, cell, next) ? next : undefined;
}

/** The cell that a step leads to. Undefined at a wall. */
export const through = (walls: Walls, cell: number, way: Way): number | undefined =>
  walls.exits[cell] & bitOf(way) ? beside(walls, cell, way) : undefined;

export const neighboursOf = (walls: Walls, cell: number): number[] =>
  WAYS.flatMap((way) => through(walls, cell, way) ?? []);

/** Whether a cell is a straight piece of corridor, as a pit or a door needs. */
export const isStraight = ({ exits }: Walls, cell: number) =>
  WAYS.some((way) => exits[cell] === (bitOf(way) | bitOf(oppositeOf(way))));

/** Whether every opening leads to a cell that is open the other way. */
const isSound = (walls: Walls) =>
  walls.exits.length === walls.columns * walls.rows &&
  walls.exits.every((bits, cell) =>
    WAYS.every((way) => {
      const next = through(walls, cell, way);
      return next === undefined ? !(bits & bitOf(way)) : through(walls, next, oppositeOf(way)) === cell;
    }),
  );

export const cellsSchema = v.pipe(v.array(whole()), v.maxLength(LONGEST_SIDE ** 2));

/** A maze as it is dealt. */
export const planSchema = v.pipe(
  v.object({
    columns: whole(2, LONGEST_SIDE),
    rows: whole(2, LONGEST_SIDE),
    exits: v.array(whole(0, 15)),
    start: whole(),
    shrine: whole(),
    pits: cellsSchema,
    doors: cellsSchema,
    keys: cellsSchema,
    flasks: cellsSchema,
    /** What the player sets out with. */
    oil: whole(1, 10_000),
    /** Burning no more than this earns a star. */
    par: whole(),
  }),
  v.check((plan) => {
    const { start, shrine, pits, doors, keys, flasks, exits } = plan;
    const taken = [start, shrine, ...pits, ...doors, ...keys, ...flasks];
    const isClear = (cell: number) => !pits.includes(cell) && !doors.includes(cell);
    return (
      isSound(plan) &&
      taken.every((cell) => cell < exits.length) &&
      new Set(taken).size === taken.length &&
      pits.every((pit) => isStraight(plan, pit) && neighboursOf(plan, pit).every(isClear))
    );
  }),
);
export type Plan = Readonly<v.InferOutput<typeof planSchema>>;
