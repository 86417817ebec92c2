// The rules as a player would tell them: tiles creep one cell at a time, and a new sum is frozen until the move ends.

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export function slowSlide(given: number[][], direction: string): { rows: number[][]; points: number } {
  const rows = given.map((row) => row.map((tile) => ({ tile, frozen: false })));
  const [down, across] = STEPS[direction];
  const nearestWallFirst = rows
    .flatMap((row, y) => row.map((_, x) => [y, x]))
    .toSorted(([y1, x1], [y2, x2]) => (y2 - y1) * down + (x2 - x1) * across);
  let points = 0;
  for (let [y, x] of nearestWallFirst) {
    for (; rows[y][x].tile && !rows[y][x].frozen; y += down, x += across) {
      const [here, ahead] = [rows[y][x], rows[y + down]?.[x + across]];
      if (!ahead || ahead.frozen || (ahead.tile && ahead.tile !== here.tile)) break;
      ahead.frozen = ahead.tile > 0;
      ahead.tile += here.tile;
      here.tile = 0;
      if (ahead.frozen) points += ahead.tile;
    }
  }
  return { rows: rows.map((row) => row.map(({ tile }) => tile)), points };
}

export const slowMoves = (rows: number[][]) =>
  Object.keys(STEPS).filter((direction) => String(slowSlide(rows, direction).rows) !== String(rows));

/** The chance of still being able to move after a slide and the tile that follows it. */
export function slowSurvival(rows: number[][], direction: string): number {
  const slid = slowSlide(rows, direction).rows;
  const empty = slid.flatMap((row, y) => row.flatMap((tile, x) => (tile ? [] : [[y, x]])));
  const lives = (y: number, x: number, tile: number) =>
    Number(slowMoves(slid.with(y, slid[y].with(x, tile))).length > 0);
  return empty.reduce((sum, [y, x]) => sum + 0.9 * lives(y, x, 2) + 0.1 * lives(y, x, 4), 0) / empty.length;
}
