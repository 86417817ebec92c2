import type { Command } from 'commander';
import { parseBoard } from '../../src-core/board-file/read.ts';
import { withoutRuns } from '../../src-core/games/match3/runs.ts';
import { bestSwap } from '../../src-core/games/match3/swaps.ts';
import { type Grid, rowOf, rowsOf } from '../../src-core/grid.ts';
import { InputError } from '../../src-core/input-error.ts';
import { phrase } from '../../src-core/text.ts';
import { fileCommand, moveJson, moveText, print, withFile } from './io.ts';

const MAX_COLOUR = 9;

/** Gaps are allowed, so that a cleared board can be read again. */
function parseColours(text: string): Grid {
  const { board, lines } = parseBoard(text, { needsSizeLine: true });
  const cell = board.cells.findIndex((colour) => colour > MAX_COLOUR);
  if (cell < 0) return board;
  const colour = board.cells[cell];
  throw new InputError(
    phrase(`${colour} 不是 1 到 ${MAX_COLOUR} 的颜色`, `${colour} is not a colour from 1 to ${MAX_COLOUR}`),
    lines[rowOf(board, cell)],
  );
}

export function addMatch3(program: Command): void {
  const match3 = program.command('match3').description('Match-3: clear runs and find the best swap');

  match3
    .command('clear')
    .description('print the board after one simultaneous clear, with 0 for cleared cells')
    .argument('[FILE]', '"rows columns", then the rows; - is standard input', '-')
    .action(async (file: string) => {
      const rows = rowsOf(withoutRuns(await withFile(file, parseColours)));
      await print(rows.map((row) => row.join(' ')).join('\n'));
    });

  fileCommand(match3, 'hint', 'find the swap that lines up the most tiles', (text) => {
    const { board } = parseBoard(text);
    const { swap: cells, matched } = bestSwap(board);
    const swap = cells ? moveJson(board, cells) : null;
    return {
      json: () => ({ swap, matched }),
      text: () => (swap ? `${moveText(swap)} matched ${matched}` : 'no moves'),
    };
  });
}
