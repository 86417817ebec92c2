import { link } from '../../../src-core/games/link/game.ts';
import { CLASSIC, optionsForBoard } from '../../../src-core/games/link/options.ts';
import { gridOf } from '../../../src-core/grid.ts';
import type { Random } from '../../../src-core/random.ts';
import { begin } from '../../support/bots.ts';
import { rowsFrom } from './slow.ts';

/** Pairs of each kind in turn, plainly shuffled, with `gaps` empty cells among them. */
export function shuffled(columns: number, rows: number, kinds: number, random: Random, gaps = 0) {
  const tiles = (columns * rows - gaps) & ~1;
  const cells = Array.from({ length: columns * rows }, (_, index) =>
    index < tiles ? ((index >> 1) % kinds) + 1 : 0,
  );
  return { columns, rows, cells: random.shuffle(cells) };
}

/** A game on a drawn board, by Classic's rules unless `changes` say otherwise. A tile's id is its cell, counted from 1. */
export function gameOn(picture: string, changes = {}) {
  const { mode, seconds } = CLASSIC;
  return begin(link, { ...optionsForBoard(gridOf(rowsFrom(picture))), mode, seconds, ...changes });
}
