import { type Grid, gridOf, STONE } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';
import { type Line, readLines, refusal } from './lines.ts';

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

const NUMBER = /^\d{1,9}(\.0*)?$/;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** A board is written in one of these, whichever its last telling row is. */
const CELLS = { numbers: /^(\d{1,9}(\.0*)?|[.#]?)$/, letters: /^[A-Za-z0.#]?$/ };
/** What a decoder leaves of bytes in another encoding. */
const UNDECODED = '\uFFFD';

const isEmpty = ({ cells }: Line) => !cells.some(Boolean);
const withCells = (line: Line, cells: readonly string[]): Line => ({ ...line, cells });
const valueOf = (cell: string) =>
  cell === '#' ? STONE : Number(cell) || (cell ? LETTERS.indexOf(cell) + 1 : 0);

const trimEmpty = (lines: readonly Line[]) =>
  lines.slice(
    lines.findIndex((line) => !isEmpty(line)),
    lines.findLastIndex((line) => !isEmpty(line)) + 1,
  );

/** Two whole numbers from 1, which a spreadsheet pads with empty cells. */
const looksLikeSize = ({ cells }: Line) =>
  cells.findLastIndex(Boolean) === 1 && cells.slice(0, 2).every((cell) => /^[1-9]\d*$/.test(cell));

/** Cuts up rows such as `1231`, unless they are one column of numbers that pair off. */
function unpack(lines: readonly Line[]): readonly Line[] {
  const first =
    lines.findLastIndex(({ cells }) => cells.length > 1 || !/^([\d.#]+|[A-Za-z0.#]+)$/.test(cells[0])) + 1;
  const words = lines.slice(first).map(({ cells }) => cells[0]);
  const unpaired = new Set<number>();
  for (const kind of words.map(valueOf)) if (kind > 0 && !unpaired.delete(kind)) unpaired.add(kind);
  const pairOff = unpaired.size === 0 && words.every((word) => /^([1-9]\d*|[0.#])$/.test(word));
  const size = first > 0 && looksLikeSize(lines[first - 1]) ? lines[first - 1] : undefined;
  if (
    !size &&
    pairOff &&
    words.every(({ length }) => length > 2 && length === words[0].length) &&
    words.length > 0
  ) {
    throw refusal(
      lines[first].number,
      '有歧义：每行既可能是一个数，也可能是一行图块。请在图块之间加空格，或在最前面加一行“行数 列数”',
      'ambiguous: each line could be one number or a row of tiles. Put spaces between tiles, or "rows columns" above them',
    );
  }
  if (size ? size.cells[1] === '1' : pairOff) return lines;
  const isTitle = (word: string) =>
    /^[A-Z][a-z]+$/.test(word) && word.length !== words[words.length - 1].length;
  return lines.map((line, index) =>
    index < first || isTitle(line.cells[0]) ? line : withCells(line, line.cells[0].split('')),
  );
}

/** Tells "1 2 x 4" and "空 7 7 空" above rows of four from titles such as "Level 2", "第 1 关" and "A,B,C,D". */
function isMistypedRow({ cells }: Line, columns: number, cell: RegExp): boolean {
  const filled = cells.filter((text) => text && text !== '#');
  const words = filled.filter((text) => !cell.test(text));
  const tiles = filled.length - words.length;
  if (filled.length === 1) {
    const [text] = filled;
    // Its separators, or all of it, may be in another encoding; or it is a packed row with a slip.
    const unreadable = text.length >= 4 * columns - 2 && text.length <= 6 * columns && /^\uFFFD+$/.test(text);
    const numbers = text.match(/\d+/g) ?? [];
    const packed = text.length === columns && 2 * numbers.join('').length > columns;
    return (
      unreadable || packed || (numbers.length >= Math.max(3, columns) && !/^\d{4}(\D\d\d?){2}\D?$/.test(text))
    );
  }
  if (tiles >= 2 && tiles > words.length) return true;
  const signs = tiles >= words.length && words.every(({ length }) => length === 1);
  return cells.length === columns && words.length > 0 && (signs || new Set(words).size < words.length);
}

function refuseCell({ number, cells }: Line, cell: RegExp): never {
  if (cells.join().includes(UNDECODED)) {
    throw refusal(
      number,
      '这一行有无法识别的字符，请把文件另存为 UTF-8',
      'this row has unreadable characters; save as UTF-8',
    );
  }
  const wrong = cells.find((text) => !cell.test(text)) ?? '';
  const shown = JSON.stringify(wrong.length > 20 ? `${wrong.slice(0, 20)}…` : wrong);
  throw cell === CELLS.letters
    ? refusal(number, `${shown} 不是单个字母`, `${shown} is not a single letter`)
    : refusal(
        number,
        `${shown} 不是 0 到 999999999 的整数`,
        `${shown} is not a whole number from 0 to 999999999`,
      );
}

/** Drops the header and the index column that pandas writes: an empty corner, and counting down the side. */
function withoutIndex(lines: readonly Line[]): readonly Line[] {
  const counts = (cells: readonly string[]) =>
    Number(cells[0]) <= 1 && cells.every((cell, at) => cell === `${Number(cells[0]) + at}`);
  const width = lines.at(-1)?.cells.length ?? 0;
  const at = lines.findIndex(
    ({ cells }) =>
      (cells[0] === '' ? cells.length === width : cells.length === width - 1) &&
      cells.slice(1).every(Boolean),
  );
  if (at < 0 || width < 3) return lines;
  const [above, names, rows] = [lines.slice(0, at), lines[at].cells.filter(Boolean), lines.slice(at + 1)];
  const isHeader = counts(names) || !names.some((name) => NUMBER.test(name));
  const isFirst = !above.some(
    (line) => line.cells.every((cell) => CELLS.numbers.test(cell)) && !isEmpty(line) && !looksLikeSize(line),
  );
  const indexed =
    rows.length > 0 &&
    counts(rows.map(({ cells }) => cells[0])) &&
    rows.every(({ cells }) => cells.length === width);
  return isHeader && isFirst && indexed
    ? [...above, ...trimEmpty(rows.map((row) => withCells(row, row.cells.slice(1))))]
    : lines;
}

/** The lines from the first row, or the size line, to the last row, without the title. */
function findRows(lines: readonly Line[]): Line[] {
  const last = lines.at(-1);
  const fits = (line: Line, pattern: RegExp) => line.cells.every((text) => pattern.test(text));
  const telling = lines.findLast((line) => fits(line, CELLS.letters) !== fits(line, CELLS.numbers));
  const cell = telling && fits(telling, CELLS.letters) ? CELLS.letters : CELLS.numbers;
  const isRow = (line: Line) => fits(line, cell);
  const first = lines.findIndex((line) => (isRow(line) && !isEmpty(line)) || looksLikeSize(line));
  const [above, rows] = first < 0 ? [lines, []] : [lines.slice(0, first), lines.slice(first)];
  const columns = (rows.findLast(isRow) ?? last)?.cells.length ?? 0;
  const stray =
    above.find(
      (line) => isMistypedRow(line, columns, cell) || (first < 0 && line.cells.join().includes(UNDECODED)),
    ) ?? rows.find((line, index) => !isRow(line) && (index > 0 || !looksLikeSize(line)));
  if (stray) refuseCell(stray, cell);
  if (first < 0) throw refusal(1, '没有找到由数字组成的棋盘', 'no rows of numbers were found');
  return rows;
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
  throw refusal(
    head.number,
    `若这一行是尺寸，它写的是 ${rows} 行 ${columns} 列，但下面有 ${body.length} 行 ${width} 列`,
    `as a size, this line gives ${rows} rows of ${columns}, but ${body.length} rows of ${width} follow`,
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
