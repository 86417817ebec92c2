import { type Command, InvalidArgumentError } from 'commander';
import { dealNoGuess, type Order } from '../../src-core/games/mines/deal.ts';
import { clearing, formatField } from '../../src-core/games/mines/field.ts';
import { LARGEST, MAX_CELLS } from '../../src-core/games/mines/options.ts';
import type { Size } from '../../src-core/grid.ts';
import { dealCommand, Refusal, sizeUpTo, wholeNumber } from './io.ts';

interface Flags {
  readonly size: Size;
  readonly mines: number;
  readonly first: readonly [row: number, column: number];
}

function place(text: string): Flags['first'] {
  const [, row, column] = (/^(\d+), ?(\d+)$/.exec(text.normalize('NFKC')) ?? []).map(Number);
  if (row >= 1 && column >= 1) return [row, column];
  throw new InvalidArgumentError('Expected ROW,COLUMN, counted from 1.');
}

function orderOf({ size, mines, first: [row, column] }: Flags): Order {
  if (row > size.rows || column > size.columns) {
    throw new Refusal(
      `--first ${row},${column} lies outside a field of ${size.rows} rows and ${size.columns} columns`,
    );
  }
  const first = (row - 1) * size.columns + column - 1;
  const room = size.columns * size.rows - clearing(size, first).length;
  if (mines > room)
    throw new Refusal(`--mines ${mines} is more than the ${room} that fit around the first opening`);
  return { ...size, mines, first };
}

export function addMines(program: Command): void {
  const mines = program.command('mines').description('Minesweeper: deal');

  dealCommand(mines, 'deal fields that follow by logic from the first click', (flags: Flags) => {
    const order = orderOf(flags);
    return (random) => {
      const cells = dealNoGuess(order, random);
      if (!cells) {
        throw new Refusal(
          `found no field with --mines ${order.mines} that needs no guess before the budget ran out; try another number or size`,
        );
      }
      const field = formatField(order, cells);
      return { json: () => ({ field }), text: () => field.join('\n') };
    };
  })
    .requiredOption('--size <COLUMNSxROWS>', 'for example 30x16', sizeUpTo(LARGEST))
    .requiredOption('--mines <N>', 'how many mines', wholeNumber(1, MAX_CELLS))
    .requiredOption('--first <ROW,COLUMN>', 'the first click, for example 8,15', place);
}
