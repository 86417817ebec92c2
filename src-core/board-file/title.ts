import { CELLS, isEmpty, looksLikeSize } from './cells.ts';
import { type Line, refusal } from './lines.ts';

type IsCell = (text: string) => boolean;

/** What a decoder leaves of bytes in another encoding. */
const UNDECODED = '\uFFFD';

/** Tells "1 2 x 4" and "空 7 7 空" above rows of four from titles such as "Level 2", "第 1 关" and "A,B,C,D". */
function isMistypedRow({ cells }: Line, columns: number, isCell: IsCell): boolean {
  const filled = cells.filter((text) => text && text !== '#');
  const words = filled.filter((text) => !isCell(text));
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

function refuseCell({ number, cells }: Line, isCell: IsCell): never {
  if (cells.join().includes(UNDECODED)) {
    throw refusal(
      number,
      '这一行有无法识别的字符，请把文件另存为 UTF-8',
      'this row has unreadable characters; save as UTF-8',
    );
  }
  const wrong = cells.find((text) => !isCell(text)) ?? '';
  const shown = JSON.stringify(wrong.length > 20 ? `${wrong.slice(0, 20)}…` : wrong);
  throw isCell === CELLS.letters
    ? refusal(number, `${shown} 不是单个字母`, `${shown} is not a single letter`)
    : refusal(
        number,
        `${shown} 不是 0 到 999999999 的整数`,
        `${shown} is not a whole number from 0 to 999999999`,
      );
}

/** The lines from the first row, or the size line, to the last row, without the title. */
export function findRows(lines: readonly Line[]): Line[] {
  const last = lines.at(-1);
  const fits = (line: Line, test: IsCell) => line.cells.every(test);
  const telling = lines.findLast((line) => fits(line, CELLS.letters) !== fits(line, CELLS.numbers));
  const isCell = telling && fits(telling, CELLS.letters) ? CELLS.letters : CELLS.numbers;
  const isRow = (line: Line) => fits(line, isCell);
  const first = lines.findIndex((line) => (isRow(line) && !isEmpty(line)) || looksLikeSize(line));
  const [above, rows] = first < 0 ? [lines, []] : [lines.slice(0, first), lines.slice(first)];
  const columns = (rows.findLast(isRow) ?? last)?.cells.length ?? 0;
  const stray =
    above.find(
      (line) => isMistypedRow(line, columns, isCell) || (first < 0 && line.cells.join().includes(UNDECODED)),
    ) ?? rows.find((line, index) => !isRow(line) && (index > 0 || !looksLikeSize(line)));
  if (stray) refuseCell(stray, isCell);
  if (first < 0) throw refusal(1, '没有找到由数字组成的棋盘', 'no rows of numbers were found');
  return rows;
}
