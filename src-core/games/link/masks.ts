// Paths are found on bit masks: one number for each row and each column, with a bit set for each tile.
// Rows and columns count from 1, so 30 of them and the free margin around the board just fill 32 bits.

/** A row and a column in one number. */
export const spotAt = (row: number, column: number) => (row << 5) | column;
export const spotRow = (spot: number) => spot >> 5;
export const spotColumn = (spot: number) => spot & 31;

export const lowestBit = (mask: number) => 31 - Math.clz32(mask & -mask);

/**
 * The places that the tile at bit `at` can reach along its own line, its own included.
 *
 *     line   . # . . # . #
 *     at             ^
 *     reach  . . 1 1 1 1 .
 */
export function reach(line: number, at: number): number {
  const above = line & (-2 << at);
  const below = line & ~(-1 << at);
  return ((above & -above) - 1) & (-1 << (32 - Math.clz32(below)));
}

/**
 * Those of `lanes` that no tile blocks between lines `a` and `b`. Every path of up to three segments
 * leaves one tile along its line, crosses by a lane that both tiles reach, and enters the other along its line.
 *
 *     A - - +        lanes that A reaches  1 1 1 1
 *     # # # |        the line between      # # # .
 *     # B - +        lanes that B reaches  . 1 1 1
 */
export function openLanes(lines: Int32Array, lanes: number, a: number, b: number): number {
  const last = a < b ? b : a;
  for (let line = (a < b ? a : b) + 1; lanes !== 0 && line < last; line++) lanes &= ~lines[line];
  return lanes;
}

/** The steps from a spot to the four that share a side with it. */
export const BESIDE = [-spotAt(1, 0), -1, 1, spotAt(1, 0)];
