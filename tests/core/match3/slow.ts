// The rules again, in the plainest way and on rows of numbers, to check the game's own against.

type Rows = number[][];
type Place = [row: number, column: number];

/** The cells, in reading order, that lie in some window of three equal tiles. */
export function slowMatched(rows: Rows): number[] {
  const width = rows[0].length;
  const found = new Set<number>();
  rows.forEach((row, r) =>
    row.forEach((kind, c) => {
      const windows: Place[][] = [[0, 1, 2].map((i) => [r, c + i]), [0, 1, 2].map((i) => [r + i, c])];
      for (const window of windows)
        if (kind > 0 && window.every(([y, x]) => rows[y]?.[x] === kind))
          for (const [y, x] of window) found.add(y * width + x);
    }),
  );
  return [...found].toSorted((a, b) => a - b);
}

/** Every swap of unlike neighbours, with how many tiles stand in runs after it. */
export function slowSwaps(rows: Rows) {
  const width = rows[0].length;
  const swaps: { swap: [number, number]; matched: number }[] = [];
  rows.forEach((row, r) =>
    row.forEach((kind, c) => {
      for (const [y, x] of [
        [r, c + 1],
        [r + 1, c],
      ]) {
        const other = rows[y]?.[x];
        if (!kind || !other || kind === other) continue;
        const copy = structuredClone(rows);
        [copy[r][c], copy[y][x]] = [other, kind];
        swaps.push({ swap: [r * width + c, y * width + x], matched: slowMatched(copy).length });
      }
    }),
  );
  return swaps;
}

/** Drops tiles one cell at a time until none can move. The gaps, 0, end up on top. */
export function slowFall(standing: Rows): Rows {
  const rows = structuredClone(standing);
  for (let pass = 0; pass < rows.length; pass++)
    for (let r = rows.length - 1; r > 0; r--)
      for (let c = 0; c < rows[r].length; c++)
        if (rows[r][c] === 0) [rows[r][c], rows[r - 1][c]] = [rows[r - 1][c], 0];
  return rows;
}

/**
 * The cells that a gem could still get to from the top or from another loose tile, going down across holes or one cell
 * diagonally. Cells are `o` for a loose tile, `_` for a gap, `#` for a hole and `x` for what stands fast.
 */
export function slowReachableGaps(rows: string[][]): Place[] {
  const found: Place[] = [];
  rows.forEach((row, r) =>
    row.forEach((sign, c) => {
      let above = r - 1;
      while (rows[above]?.[c] === '#') above--;
      const feeders = [above < 0 ? 'o' : rows[above][c], rows[r - 1]?.[c - 1], rows[r - 1]?.[c + 1]];
      if (sign === '_' && feeders.includes('o')) found.push([r, c]);
    }),
  );
  return found;
}
