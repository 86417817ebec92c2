import { type Grid, gridOf, rowsOf } from './grid.ts';
import { InputError } from './input-error.ts';
import { phrase } from './text.ts';

export const MAX_SIDE = 30;
export const MAX_BOARD_BYTES = 1024 * 1024;

export const boardTooLarge = () =>
  new InputError(phrase('棋盘文件不能超过 1 MB', 'a board file may not be larger than 1 MB'));

export interface BoardFile {
  readonly board: Grid;
  /** The file's line number for each row, for messages. */
  readonly lines: readonly number[];
}

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

const TILE = /^(\d{1,9}(\.0+)?|\.)$/;
const DATE_OR_SIZE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d+[x×]\d+)$/;
/** What a decoder leaves of bytes in another encoding. */
const UNDECODED = '\uFFFD';

const isTile = (cell: string) => TILE.test(cell);
const isRow = (line: Line) => line.cells.every((cell) => cell === '' || isTile(cell));
const isEmpty = (line: Line) => line.cells.every((cell) => cell === '');
const valueOf = (cell: string) => Number(cell) || 0;

function splitCells(text: string): string[] {
  // Among cells that spaces separate, a tab is just more space.
  const separator = [/[,;、]/, ...(/[\d.] +[\d.]/.test(text) ? [] : [/\t/])].find((mark) => mark.test(text));
  const cells = separator ? text.split(separator) : text.split(/\s+/).filter(Boolean);
  return cells.flatMap((raw) => {
    const cell = raw.trim().replace(/^["“](.*)["”]$/, '$1');
    // A typed row may mix its separators: "1, 2 3".
    const parts = cell.trim().split(/\s+/);
    return parts.every(isTile) ? parts : [cell.trim()];
  });
}

function splitLines(text: string): Line[] {
  // NFKC turns full-width digits, commas and spaces into plain ones.
  const lines = text
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(/[\u200B\uFEFF]/g, '');
  return lines
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) => (/[^ ]/.test(line) ? [{ number: index + 1, cells: splitCells(line) }] : []));
}

/** Tells "1 2 x 4" above rows of four from a title such as "Level 2" or "第 1 关". */
function isMistypedRow(line: Line, columns: number): boolean {
  const cells = line.cells.filter(Boolean);
  const text = cells.join(' ');
  const tiles = cells.filter(isTile).length;
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const opensAsRow = tiles >= 2 && (isTile(cells[0]) || tiles >= columns - 1);
  if (opensAsRow || /\p{L}{2}|\p{Script=Han}/u.test(text)) return opensAsRow;
  if (numbers >= columns && !DATE_OR_SIZE.test(text)) return true;
  return tiles > 0 && cells.length === columns && !text.includes(UNDECODED);
}

function refuseCell(line: Line): never {
  const cell = line.cells.find((text) => text !== '' && !isTile(text)) ?? '';
  const shown = JSON.stringify(cell.length > 20 ? `${cell.slice(0, 20)}…` : cell);
  const reason = cell.includes(UNDECODED)
    ? phrase(
        '这一行有无法识别的字符，请把文件另存为 UTF-8',
        'this row has unreadable characters; save the file as UTF-8',
      )
    : phrase(`${shown} 不是 0 到 999999999 的整数`, `${shown} is not a whole number from 0 to 999999999`);
  throw new InputError(reason, line.number);
}

function trimEmpty(lines: readonly Line[]): Line[] {
  const used = (line: Line) => !isEmpty(line);
  return lines.slice(lines.findIndex(used), lines.findLastIndex(used) + 1);
}

/** The lines from the first row of numbers to the last, without the title. */
function findRows(lines: readonly Line[]): Line[] {
  const first = lines.findIndex((line) => isRow(line) && !isEmpty(line));
  const rows = first < 0 ? [] : trimEmpty(lines.slice(first));
  const columns = rows.at(-1)?.cells.length ?? 2;
  const stray =
    (first < 0 ? lines : lines.slice(0, first)).find((line) => isMistypedRow(line, columns)) ??
    rows.find((line) => !isRow(line));
  if (stray) refuseCell(stray);
  if (first < 0) throw new InputError(phrase('没有找到由数字组成的棋盘', 'no rows of numbers were found'), 1);
  return rows;
}

/** Drops a first line that gives `rows columns`, after checking it against the rest. */
function dropSizeLine(lines: readonly Line[], required: boolean): readonly Line[] {
  const [head, ...rest] = lines;
  const refuse = (zh: string, en: string) => new InputError(phrase(zh, en), head.number);
  const [rows, columns] = head.cells.map((cell) => (required || !cell.startsWith('0') ? valueOf(cell) : 0));
  // A spreadsheet pads the size line with empty cells to the width of the board.
  if (head.cells.findLastIndex(Boolean) !== 1 || !rows || !columns) {
    if (required) throw refuse('第一行应为“行数 列数”', 'the first line must give "rows columns"');
    return lines;
  }
  const body = rest.length === rows ? rest : trimEmpty(rest);
  const width = body.at(0)?.cells.length ?? 0;
  const fits = body.length === rows && width === columns;
  if (!required && (width === head.cells.length || rest.length === 0)) {
    if (!fits) return lines;
    throw refuse(
      '有歧义：这一行既可能是“行数 列数”，也可能是一行图块。若是尺寸请删去；若是图块，请在第一个数字前加 0',
      'ambiguous: this line could be "rows columns" or a row of tiles. Delete it if it is the size; if it is tiles, put a 0 before its first digit',
    );
  }
  if (body.length === rows && body.some((line) => line.cells.length === columns)) {
    checkWidths(body, columns);
    return body;
  }
  throw refuse(
    `若这一行是尺寸，它写的是 ${rows} 行 ${columns} 列，但下面有 ${body.length} 行 ${width} 列`,
    `as a size, this line gives ${rows} rows of ${columns}, but ${body.length} rows of ${width} follow`,
  );
}

function checkWidths(rows: readonly Line[], columns: number): void {
  const uneven = rows.find((line) => line.cells.length !== columns);
  if (!uneven) return;
  const found = uneven.cells.length;
  const reason = phrase(
    `这一行有 ${found} 格，应为 ${columns} 格`,
    `this row has ${found} cells where ${columns} were expected`,
  );
  throw new InputError(reason, uneven.number);
}

/** Reads the format that docs/files.md describes. Throws an InputError for anything else. */
export function parseBoard(text: string, { needsSizeLine = false } = {}): BoardFile {
  if (text.length > MAX_BOARD_BYTES) throw boardTooLarge();
  const rows = dropSizeLine(findRows(splitLines(text)), needsSizeLine);
  const excess = rows.find((line, index) => index >= MAX_SIDE || line.cells.length > MAX_SIDE);
  if (excess) {
    const reason = phrase(
      `棋盘最多 ${MAX_SIDE} 行 ${MAX_SIDE} 列`,
      `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`,
    );
    throw new InputError(reason, excess.number);
  }
  checkWidths(rows, rows[0].cells.length);
  return { board: gridOf(rows.map((row) => row.cells.map(valueOf))), lines: rows.map((row) => row.number) };
}

/** Writes a board so that `parseBoard` reads the same one back. */
export function formatBoard(board: Grid): string {
  const width = String(Math.max(...board.cells)).length;
  const lines = rowsOf(board).map((row) => row.map((kind) => String(kind).padStart(width)).join(' '));
  // A size line has no leading zeros, so this keeps a first row of two tiles from being taken for one.
  if (board.columns === 2 && board.cells[0] === board.rows - 1 && board.cells[1] === 2) {
    lines[0] = `0${lines[0].trimStart()}`;
  }
  return `${lines.join('\n')}\n`;
}
