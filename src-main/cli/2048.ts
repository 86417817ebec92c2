import type { Command } from 'commander';
import { parseBoard } from '../../src-core/board-file/read.ts';
import { SIDES } from '../../src-core/games/2048/options.ts';
import { bestSlide } from '../../src-core/games/2048/search.ts';
import { isTile } from '../../src-core/games/2048/slide.ts';
import { type Grid, rowOf, sizeName } from '../../src-core/grid.ts';
import { InputError } from '../../src-core/input-error.ts';
import { phrase } from '../../src-core/text.ts';
import { fileCommand } from './io.ts';

function parseTiles(text: string): Grid {
  const { board, lines } = parseBoard(text);
  const cell = board.cells.findIndex((value) => value !== 0 && !isTile(value));
  if (cell >= 0) {
    const value = board.cells[cell];
    throw new InputError(
      phrase(`${value} 不是 2、4、8 这样的数`, `${value} is not a tile: tiles are 2, 4, 8 and so on`),
      lines[rowOf(board, cell)],
    );
  }
  if (SIDES.some((side) => board.columns === side && board.rows === side)) return board;
  const size = sizeName(board);
  throw new InputError(
    phrase(`棋盘是 ${size}，应为 3×3、4×4 或 5×5`, `the board is ${size}, and must be 3×3, 4×4 or 5×5`),
    lines[0],
  );
}

export function add2048(program: Command): void {
  const game = program.command('2048').description('2048: find the best move');

  fileCommand(game, 'hint', "find the best move on a board of the tiles' numbers", (text) => {
    const move = bestSlide(parseTiles(text)) ?? null;
    return { json: () => ({ move }), text: () => move ?? 'no moves' };
  });
}
