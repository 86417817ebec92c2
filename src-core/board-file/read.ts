import { type Grid, gridOf } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';
import { looksLikeSize, trimEmpty, valueOf, withCells } from './cells.ts';
import { type Line, readLines, refusal } from './lines.ts';
import { unpack, withoutIndex } from './spellings.ts';
import { findRows } from './title.ts';

export const MAX_SIDE = 30;
export const MAX_BOARD_BYTES = 1024 * 1024;

export const boardTooLarge = () =>
  new InputError(phrase('棋盘文件不能超过 1 MB', 'a board file may not be larger than 1 MB'));

export interface BoardFile {
  readonly board: Grid;
  /** The file's line number for each row, for messages. */
  readonly lines: readonly number[];
  /** What a line `shift: RULE` above the board says. */
  readonly shift?: { readonly rule: string; readonly line: number };
}

/** Drops last columns that are empty throughout, as a comma after each row makes one. The last row may lack its comma. */
function trimColumns(rows: readonly Line[], fewest = 1): Line[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), fewest);
  const isEven = ({ cells: { length } }: Line, index: number) =>
    length === rows[0].cells.length ||
    (index === rows.length - 1 && length === rows[0].cells.length - 1 && length >= width);
  return rows.map((row, index) => (isEven(row, index) ? withCells(row, row.cells.slice(0, width)) : row));
}

/** Drops a first line that gives `rows columns`, after checking it against the rest. */
function withoutSizeLine(lines: readonly Line[], required: boolean): Line[] {
  const [head, ...rest] = lines;
  if (!looksLikeSize(head)) {
    if (required)
      throw refusal(head.number, '第一行应为“行数 列数”', 'the first line must give "rows columns"');
    return trimColumns(lines);
  }
  const [rows, columns] = head.cells.map(Number);
  const body = trimColumns(rest.length === rows ? rest : trimEmpty(rest), columns);
  const width = body.at(0)?.cells.length ?? 0;
  if (!required && (rest.length === 0 || rest[0].cells.length === head.cells.length)) {
    if (body.length !== rows || width !== columns) return trimColumns(lines);
    throw refusal(
      head.number,
      '有歧义：这一行既可能是“行数 列数”，也可能是一行图块。若是尺寸请删去；若是图块，请在第一个数字前加 0',
      'ambiguous: this line could be "rows columns" or a row of tiles. Delete it if it is the size; if it is tiles, put a 0 before its first digit',
    );
  }
  if (body.length === rows && body.some((line) => line.cells.length === columns))
    return checkWidths(body, columns);
  const size = (high: number, wide: number) => `${high} ${high === 1 ? 'row' : 'rows'} of ${wide}`;
  throw refusal(
    head.number,
    `若这一行是尺寸，它写的是 ${rows} 行 ${columns} 列，但下面有 ${body.length} 行 ${width} 列`,
    `as a size, this line gives ${size(rows, columns)}, but ${size(body.length, width)} ${body.length === 1 ? 'follows' : 'follow'}`,
  );
}

function checkWidths(rows: Line[], columns: number): Line[] {
  const uneven = rows.find((line) => line.cells.length !== columns);
  if (!uneven) return rows;
  const found = uneven.cells.length;
  throw refusal(
    uneven.number,
    `这一行有 ${found} 格，应为 ${columns} 格`,
    `this row has ${found} cells where ${columns} were expected`,
  );
}

/** Reads the format that docs/files.md describes. Throws an InputError for anything else. */
export function parseBoard(text: string, { needsSizeLine = false, stones = false } = {}): BoardFile {
  if (text.length > MAX_BOARD_BYTES) throw boardTooLarge();
  const all = trimEmpty(readLines(text));
  const ruleOf = ({ cells }: Line) => /^shift ?:(.*)/i.exec(cells.join(' '))?.[1].trim();
  const note = all.find((line) => ruleOf(line) !== undefined);
  const rows = withoutSizeLine(
    findRows(withoutIndex(unpack(all.filter((line) => line !== note)))),
    needsSizeLine,
  );
  const excess = rows.find((line, index) => index >= MAX_SIDE || line.cells.length > MAX_SIDE);
  if (excess) {
    throw refusal(
      excess.number,
      `棋盘最多 ${MAX_SIDE} 行 ${MAX_SIDE} 列`,
      `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`,
    );
  }
  checkWidths(rows, rows[0].cells.length);
  const stony = stones ? undefined : rows.find(({ cells }) => cells.includes('#'));
  if (stony) throw refusal(stony.number, '这个游戏里没有石头（#）', 'this game has no stones (#)');
  if (note && note.number > rows[0].number)
    throw refusal(note.number, 'shift 应写在棋盘上方', 'the shift rule belongs above the board');
  return {
    board: gridOf(rows.map((row) => row.cells.map(valueOf))),
    lines: rows.map((row) => row.number),
    shift: note && { rule: ruleOf(note) ?? '', line: note.number },
  };
}
