import { match3 } from '../../../src-core/games/match3/game.ts';
import { type Level, SIGNS } from '../../../src-core/games/match3/level.ts';
import type { Options } from '../../../src-core/games/match3/options.ts';
import type { State } from '../../../src-core/games/match3/state.ts';
import {
  BOARD,
  type Board,
  CELLS,
  GAP,
  HOLE,
  idsAt,
  type Pair,
  type Tiles,
} from '../../../src-core/games/match3/tiles.ts';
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

export const plainBoard = (tiles: Tiles): Board => ({ ...BOARD, tiles, ice: [] });

/** The cells that are drawn as `x`. */
export const cellsFrom = (text: string) =>
  words(text).flatMap((signs, row) =>
    signs.flatMap((sign, column) => (sign === 'x' ? [at(row, column)] : [])),
  );

function gameWith(options: Options, changes: Partial<State>, seed: number) {
  const snapshot = begin(match3, options, seed).snapshot();
  const playthrough = Playthrough.resume(match3, {
    ...snapshot,
    state: { ...(snapshot.state as State), ...changes },
  });
  playthrough.startNewLog();
  return playthrough;
}

/** A game that stands on a drawn board. */
export const gameOn = (text: string, mode: Options['mode'] = 'zen', changes: Partial<State> = {}, seed = 1) =>
  gameWith({ mode }, { tiles: tilesFrom(text), ...changes }, seed);

/**
 * A level whose top left is drawn as for `tilesFrom`. A level's sign stands alone, or after a kind for ice or a vine,
 * and `_` is a gap.
 */
export function levelOn(text: string, terms: Partial<Level> = {}, seed = 1) {
  const rows = words(text);
  const signAt = (cell: number) =>
    (rows[rowOf(BOARD, cell)]?.[columnOf(BOARD, cell)] ?? '.').replace(/^\d/, '');
  const gems = tilesFrom(text);
  const tiles = gems.map(({ id, kind, power }, cell) => {
    const { thing } = SIGNS[signAt(cell)] ?? {};
    if (signAt(cell) === '_') return GAP;
    if (!thing) return { id, kind, ...(power && { power }) };
    return thing === 'hole' ? HOLE : { id, kind: thing === 'vine' ? kind : 0, thing };
  });
  const ice = gems.map((_, cell) => SIGNS[signAt(cell)]?.ice ?? 0);
  const level: Level = {
    id: 1,
    board: Array(BOARD.rows).fill('.'.repeat(BOARD.columns)).join(' '),
    kinds: 6,
    swaps: 20,
    goals: [{ type: 'score', count: 1e6 }],
    stars: [3000, 1e6],
    ...terms,
  };
  return gameWith({ mode: 'levels', level }, { tiles, ice }, seed);
}

export const swapOf = ({ tiles }: State, cells: Pair) =>
  ({ type: 'swap', pair: idsAt(tiles, cells) }) as const;

/** A board with one move. The tiles that this seed drops in after it bring no other. */
export const LAST_MOVE = { board: '1 1 2 1', swap: [at(0, 3), at(0, 2)], seed: 5 } as const;
