import { MAX_SIDE, parseBoard } from '../../board-file/read.ts';
import { type Grid, rowOf, STONE } from '../../grid.ts';
import { InputError } from '../../input-error.ts';
import { phrase } from '../../text.ts';
import { type Shift, SHIFT_IDS, SHIFTS } from './shifts.ts';

export const MAX_TILES = MAX_SIDE * MAX_SIDE;

/** Two tiles, or two cells. */
export type Pair = readonly [number, number];

/** A board whose tiles keep their identity as they move. */
export interface Tiles {
  /** The tile on each cell. A tile's id is one more than the cell that it was dealt on. Stones stay as they are. */
  readonly board: Grid;
  /** Each tile's kind, by id. Index 0, the empty cell, has kind 0. */
  readonly kinds: readonly number[];
  /** The tiles that are frozen. */
  readonly ice?: readonly number[];
}

export const tilesOf = (kinds: Grid): Tiles => ({
  board: {
    columns: kinds.columns,
    rows: kinds.rows,
    cells: kinds.cells.map((kind, cell) => (kind > 0 ? cell + 1 : kind)),
  },
  kinds: [0, ...kinds.cells],
});

export const kindsOf = ({ board, kinds }: Tiles): Grid => ({
  ...board,
  cells: board.cells.map((tile) => (tile > 0 ? kinds[tile] : tile)),
});

/** The kinds that can be paired now. A frozen tile is as good as a stone. */
export function pairableOf(tiles: Tiles): Grid {
  const kinds = kindsOf(tiles);
  const { ice = [], board } = tiles;
  return ice.length === 0
    ? kinds
    : { ...kinds, cells: kinds.cells.map((kind, cell) => (ice.includes(board.cells[cell]) ? STONE : kind)) };
}

/** The tiles still on the board, kind by kind. */
export function twinsOf({ board, kinds }: Tiles): number[][] {
  const twins = new Map<number, number[]>();
  for (const tile of board.cells) {
    if (tile <= 0) continue;
    const group = twins.get(kinds[tile]);
    if (group) group.push(tile);
    else twins.set(kinds[tile], [tile]);
  }
  return [...twins.values()];
}

/** The tiles of a kind that cannot all be paired off, if there is one. */
export const findOddKind = (kinds: Grid) => twinsOf(tilesOf(kinds)).find((twins) => twins.length % 2 === 1);

/** Reads a board with its stones and its shift rule. Throws an InputError. */
export function parseLinkBoard(text: string) {
  const { shift: note, ...file } = parseBoard(text, { stones: true });
  const rule = note?.rule.toLowerCase() ?? 'none';
  const shift = SHIFT_IDS.find((id) => id === rule || SHIFTS[id].name.zh === rule);
  if (shift) return { ...file, shift };
  const [shown, known] = [JSON.stringify(rule.slice(0, 20)), SHIFT_IDS.join(', ')];
  throw new InputError(
    phrase(
      `没有 ${shown} 这种移动方式，可选：${known}`,
      `there is no shift rule ${shown}; choose from ${known}`,
    ),
    note?.line,
  );
}

/** Reads a board that is to be played or solved. Throws an InputError. */
export function parsePlayableBoard(text: string): { board: Grid; shift: Shift } {
  const { board, lines, shift } = parseLinkBoard(text);
  const odd = findOddKind(board);
  if (!odd) return { board, shift };
  const cell = odd[odd.length - 1] - 1;
  const [kind, count] = [board.cells[cell], odd.length];
  const reason = phrase(
    `图案 ${kind} 有 ${count} 张，是单数，无法全部配对`,
    `kind ${kind} has an odd number of tiles (${count}), so they cannot all be paired`,
  );
  throw new InputError(reason, lines[rowOf(board, cell)]);
}
