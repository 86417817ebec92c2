// Plain, slow versions of the rules that share no code with the game. Boards are rows of kinds; cells are [row, column] from 0.
export type Rows = number[][];
type Cell = [number, number];

export const rowsFrom = (picture: string): Rows =>
  picture
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((line) => line.split(/\s+/).map((cell) => Number(cell) || 0));

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Breadth-first by turns: each wave is every straight run from the wave before. */
export function searchByTurns(
  rows: Rows,
  from: Cell,
  to: Cell,
): { turns: number; length: number } | undefined {
  const [height, width] = [rows.length, rows[0].length];
  let wave = new Map([[(from[0] + 1) * 32 + from[1] + 1, 0]]);
  for (let turns = 0; turns <= 2; turns++) {
    const next = new Map<number, number>();
    let shortest = Infinity;
    for (const [place, soFar] of wave) {
      for (const [down, across] of STEPS) {
        let [row, column, length] = [(place >> 5) - 1 + down, (place & 31) - 1 + across, soFar + 1];
        for (
          ;
          row >= -1 && row <= height && column >= -1 && column <= width;
          row += down, column += across, length++
        ) {
          if (row === to[0] && column === to[1]) shortest = Math.min(shortest, length);
          if (row >= 0 && row < height && column >= 0 && column < width && rows[row][column]) break;
          const key = (row + 1) * 32 + column + 1;
          if (turns < 2 && length < (next.get(key) ?? Infinity)) next.set(key, length);
        }
      }
    }
    if (shortest < Infinity) return { turns, length: shortest };
    wave = next;
  }
  return undefined;
}

/** Every pair of twins that `joins` accepts, in reading order. */
export function slowMoves(
  rows: Rows,
  joins: (rows: Rows, a: Cell, b: Cell) => unknown = searchByTurns,
): [Cell, Cell][] {
  const kinds = new Map<number, Cell[]>();
  const moves: [Cell, Cell][] = [];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      const kind = rows[row][column];
      if (!kind) continue;
      if (!kinds.has(kind)) kinds.set(kind, []);
      const cell: Cell = [row, column];
      for (const twin of kinds.get(kind)) if (joins(rows, twin, cell)) moves.push([twin, cell]);
      kinds.get(kind).push(cell);
    }
  }
  return moves;
}

/** A stone is -1, and the stretches between stones are packed each by itself. */
function toStart(line: number[]): number[] {
  const stone = line.indexOf(-1);
  if (stone >= 0) return [...toStart(line.slice(0, stone)), -1, ...toStart(line.slice(stone + 1))];
  return [...line.filter(Boolean), ...line.filter((kind) => !kind)];
}
const toEnd = (line: number[]) => toStart(line.toReversed()).toReversed();
const half = (items: unknown[]) => Math.floor(items.length / 2);
const transpose = (rows: Rows) => rows[0].map((_, column) => rows.map((line) => line[column]));
const each =
  (first, second = first) =>
  (rows: Rows) =>
    rows.map((line, index) => (index < half(rows) ? first : second)(line));
const halves = (first, second) =>
  each((line) => [...first(line.slice(0, half(line))), ...second(line.slice(half(line)))]);
const upright = (slide) => (rows: Rows) => transpose(slide(transpose(rows)));

const SLIDES = {
  none: (rows: Rows) => rows,
  left: each(toStart),
  right: each(toEnd),
  up: upright(each(toStart)),
  down: upright(each(toEnd)),
  'split-horizontal': halves(toStart, toEnd),
  'split-vertical': upright(halves(toStart, toEnd)),
  'gather-horizontal': halves(toEnd, toStart),
  'gather-vertical': upright(halves(toEnd, toStart)),
  'shear-horizontal': each(toStart, toEnd),
  'shear-vertical': upright(each(toEnd, toStart)),
  outward: (rows: Rows) => SLIDES['split-vertical'](SLIDES['split-horizontal'](rows)),
  inward: (rows: Rows) => SLIDES['gather-vertical'](SLIDES['gather-horizontal'](rows)),
};

export function slowRemove(rows: Rows, pair: Cell[], shift: string): Rows {
  const after = rows.map((line) => [...line]);
  for (const [row, column] of pair) after[row][column] = 0;
  return SLIDES[shift](after);
}

const isClear = (rows: Rows) => rows.flat().every((kind) => !kind);

/** Tries every order of every move. */
export function slowWinnable(rows: Rows, shift: string, dead = new Set<string>()): boolean {
  if (isClear(rows)) return true;
  if (dead.has(rows.join())) return false;
  dead.add(rows.join());
  return slowMoves(rows).some((pair) => slowWinnable(slowRemove(rows, pair, shift), shift, dead));
}

/** Whether moves, named by the cells that their tiles stand on at the time, are all legal and clear the board. */
export function clears(start: Rows, shift: string, moves: Cell[][]): boolean {
  let rows = start;
  for (const [a, b] of moves) {
    const kind = rows[a[0]][a[1]];
    if (!kind || kind !== rows[b[0]][b[1]] || a.join() === b.join() || !searchByTurns(rows, a, b))
      return false;
    rows = slowRemove(rows, [a, b], shift);
  }
  return isClear(rows);
}

/** The same for pairs of tile ids, on a board of ids. */
export function clearsByTiles(tiles: Rows, kinds: readonly number[], shift: string, pairs): boolean {
  let rows = tiles;
  const moves = pairs.map((pair: number[]) => {
    const cells = pair.map((tile): Cell => {
      const row = rows.findIndex((line) => line.includes(tile));
      return [row, rows[row].indexOf(tile)];
    });
    rows = slowRemove(rows, cells, shift);
    return cells;
  });
  return clears(
    tiles.map((line) => line.map((tile) => kinds[tile])),
    shift,
    moves,
  );
}
