import { type Command, Option } from 'commander';
import { MAX_SIDE } from '../../src-core/board-file/read.ts';
import { formatBoard } from '../../src-core/board-file/write.ts';
import {
  MAX_TILES,
  type Pair,
  parseLinkBoard,
  parsePlayableBoard,
  tilesOf,
} from '../../src-core/games/link/board.ts';
import { deal } from '../../src-core/games/link/deal.ts';
import { Field } from '../../src-core/games/link/field.ts';
import { shapeOf } from '../../src-core/games/link/layouts.ts';
import { listMoves } from '../../src-core/games/link/moves.ts';
import { findRoute } from '../../src-core/games/link/route.ts';
import { type Shift, SHIFT_IDS } from '../../src-core/games/link/shifts.ts';
import { solve } from '../../src-core/games/link/solver/solve.ts';
import { type Grid, rowsOf, type Size } from '../../src-core/grid.ts';
import { dealCommand, fileCommand, moveJson, moveText, Refusal, sizeUpTo, wholeNumber } from './io.ts';

const shiftOption = () => new Option('--shift <RULE>', 'how tiles slide after each pair').choices(SHIFT_IDS);

/** Names each pair of tiles by the cells that they stand on when their turn comes. */
function movesOf(board: Grid, shift: Shift, solution: readonly Pair[]) {
  const field = new Field(tilesOf(board).board, shift);
  return solution.map(([a, b]) => {
    const move = moveJson(board, [field.cellOf(a), field.cellOf(b)]);
    field.remove(a, b);
    return move;
  });
}

export function addLink(program: Command): void {
  const link = program.command('link').description('Lianliankan: list moves, solve and deal');

  fileCommand(link, 'moves', 'list every pair that can be removed now', (text) => {
    const { board } = parseLinkBoard(text);
    const field = new Field(tilesOf(board).board);
    const moves = listMoves(board)
      .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
      .map((pair) => ({ ...moveJson(board, pair), turns: findRoute(field, pair[0] + 1, pair[1] + 1).turns }));
    return {
      json: () => ({ moves }),
      text: () => moves.map((move) => `${moveText(move)} turns ${move.turns}`).join('\n') || 'no moves',
    };
  });

  fileCommand(
    link,
    'solve',
    'say whether a board can be cleared, and how',
    (text, { shift: given, budget }: { shift?: Shift; budget?: number }) => {
      const { board, shift: own } = parsePlayableBoard(text);
      const shift = given ?? own;
      const outlook = solve(tilesOf(board), shift, budget);
      const { verdict } = outlook;
      const solution = outlook.verdict === 'winnable' ? movesOf(board, shift, outlook.solution) : undefined;
      return {
        json: () => ({ verdict, solution }),
        text: () => [verdict, ...(solution ?? []).map(moveText)].join('\n'),
      };
    },
  )
    .addOption(shiftOption())
    .option('--budget <NODES>', 'positions to try before answering "unknown"', wholeNumber(1, 2 ** 40));

  dealCommand(
    link,
    'deal boards that can be cleared',
    ({ size, kinds, shift }: { size: Size; kinds: number; shift: Shift }) => {
      const pairs = Math.floor((size.columns * size.rows) / 2);
      if (kinds > pairs)
        throw new Refusal(`--kinds ${kinds} is more than the ${pairs} pairs that this size holds`);
      return (random) => {
        const { board, solution } = deal(shapeOf('rectangle', size, random), kinds, shift, random);
        return {
          json: () => ({ board: rowsOf(board), solution: movesOf(board, shift, solution) }),
          text: () => formatBoard(board, shift).trimEnd(),
        };
      };
    },
  )
    .requiredOption(
      '--size <COLUMNSxROWS>',
      'for example 18x8',
      sizeUpTo({ columns: MAX_SIDE, rows: MAX_SIDE }),
    )
    .requiredOption('--kinds <N>', 'how many kinds of tile', wholeNumber(1, MAX_TILES / 2))
    .addOption(shiftOption().default('none'));
}
