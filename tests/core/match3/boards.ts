import { match3 } from '../../../src-core/games/match3/game.ts';
import type { Options } from '../../../src-core/games/match3/options.ts';
import type { State } from '../../../src-core/games/match3/state.ts';
import { BOARD, CELLS, idsAt, type Pair, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { begin } from '../../support/bots.ts';

const POWER_SIGNS = { '-': 'row', '|': 'column', '*': 'bomb', '@': 'rainbow' };

/** Counted from 0. */
export const at = (row: number, column: number) => row * BOARD.columns + column;

/** Kinds 3 to 6 in a pattern with no run and no move, so that only what a test draws in 1 and 2 can happen. */
const filler = (cell: number) => 3 + (columnOf(BOARD, cell) % 2) + 2 * (rowOf(BOARD, cell) % 2);

const words = (text: string) =>
  text
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((row) => row.split(/\s+/));

/** A board whose top left is drawn: a digit is a kind, `- | * @` after it is a power, and `.` is filler. */
export function tilesFrom(text: string): Tiles {
  const rows = words(text);
  return Array.from({ length: CELLS }, (_, cell) => {
    const [kind, sign] = rows[rowOf(BOARD, cell)]?.[columnOf(BOARD, cell)] ?? '.';
    return { id: cell + 1, kind: Number(kind) || filler(cell), ...(sign && { power: POWER_SIGNS[sign] }) };
  });
}

/** The cells that are drawn as `x`. */
export const cellsFrom = (text: string) =>
  words(text).flatMap((signs, row) =>
    signs.flatMap((sign, column) => (sign === 'x' ? [at(row, column)] : [])),
  );

/** A game that stands on a drawn board. */
export function gameOn(text: string, mode: Options['mode'] = 'zen', changes: Partial<State> = {}, seed = 1) {
  const snapshot = begin(match3, { mode }, seed).snapshot();
  const state = { ...(snapshot.state as State), tiles: tilesFrom(text), ...changes };
  const playthrough = Playthrough.resume(match3, { ...snapshot, state });
  playthrough.startNewLog();
  return playthrough;
}

export const swapOf = ({ tiles }: State, cells: Pair) =>
  ({ type: 'swap', pair: idsAt(tiles, cells) }) as const;

/** A board with one move. The tiles that this seed drops in after it bring no other. */
export const LAST_MOVE = { board: '1 1 2 1', swap: [at(0, 3), at(0, 2)], seed: 5 } as const;
