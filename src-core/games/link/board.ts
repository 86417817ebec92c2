import { MAX_SIDE, parseBoard } from '../../board-file.ts';
import { type Grid, rowOf } from '../../grid.ts';
import { InputError } from '../../input-error.ts';
import { phrase } from '../../text.ts';

export const MAX_TILES = MAX_SIDE * MAX_SIDE;

/** Two tiles, or two cells. */
export type Pair = readonly [number, number];

/** A board whose tiles keep their identity as they move. */
export interface Tiles {
  /** The tile on each cell. A tile's id is one more than the cell that it was dealt on. */
  readonly board: Grid;
  /** Each tile's kind, by id. Index 0, the empty cell, has kind 0. */
  readonly kinds: readonly number[];
}

export const tilesOf = (kinds: Grid): Tiles => ({
  board: {
    columns: kinds.columns,
    rows: kinds.rows,
    cells: kinds.cells.map((kind, cell) => kind && cell + 1),
  },
  kinds: [0, ...kinds.cells],
});

export const kindsOf = ({ board, kinds }: Tiles): Grid => ({
  ...board,
  cells: board.cells.map((tile) => kinds[tile]),
});

/** The tiles still on the board, kind by kind. */
export function twinsOf({ board, kinds }: Tiles): number[][] {
  const twins = new Map<number, number[]>();
  for (const tile of board.cells) {
    if (tile === 0) continue;
    const group = twins.get(kinds[tile]);
    if (group) group.push(tile);
    else twins.set(kinds[tile], [tile]);
  }
  return [...twins.values()];
}

/** The tiles of a kind that cannot all be paired off, if there is one. */
export const findOddKind = (kinds: Grid) => twinsOf(tilesOf(kinds)).find((twins) => twins.length % 2 === 1);

/** Reads a board that is to be played or solved. Throws an InputError. */
export function parsePlayableBoard(text: string): Grid {
  const { board, lines } = parseBoard(text);
  const odd = findOddKind(board);
  if (!odd) return board;
  const cell = odd[odd.length - 1] - 1;
  const [kind, count] = [board.cells[cell], odd.length];
  const reason = phrase(
    `图案 ${kind} 有 ${count} 张，是单数，无法全部配对`,
    `kind ${kind} has an odd number of tiles (${count}), so they cannot all be paired`,
  );
  throw new InputError(reason, lines[rowOf(board, cell)]);
}
