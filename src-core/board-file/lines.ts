import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';

export interface Line {
  /** In the file, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export const refusal = (line: number, zh: string, en: string) => new InputError(phrase(zh, en), line);

/** Full-width digits, commas and brackets become plain ones. A character at a time, since NFKC of a run of accents is quadratic. */
const plain = (text: string) =>
  text
    .replace(/\P{ASCII}/gu, (mark) => (/[\u200B\uFEFF]/.test(mark) ? '' : mark.normalize('NFKC')))
    .replaceAll('。', '.')
    .replaceAll('、', ',')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '');

function cellsOf(text: string): string[] {
  const unquoted = text.replace(/["'“”]{2}(?=\s|$)|(?<=^|\s)["'“”]{2}/g, '\0').replace(/["'“”]/g, '');
  // Among cells that spaces separate, a tab is just more space.
  const fields = /[,;]/.test(text)
    ? unquoted.split(/[,;]/)
    : /\S +\S/.test(text)
      ? [unquoted]
      : unquoted.split('\t');
  // A typed row may mix its separators, as in "1, 2 3".
  return fields.flatMap((field) => field.trim().split(/\s+/)).map((cell) => (cell === '\0' ? '' : cell));
}

const linesOf = (text: string): Line[] =>
  text
    .split('\n')
    .flatMap((line, index) => (/[^ ]/.test(line) ? [{ number: index + 1, cells: cellsOf(line) }] : []));

const countLines = (text: string) => text.split('\n').length - 1;

/** An array opens with two brackets, or with one that begins a line or a value. `map[3][4]` and "Level (2)" do neither. */
const OPENINGS = [/[[{(]\s*[[{(](?![\])}])/, /(?<=^|=) *[[{(](?=\s*['"]?(\d|[\w.#]['"]?[\s,]))/m];
const CLOSING = /[\])}][\s,]*[\])}]/;
const ANOTHER_BOARD = /[[{(]\s*[[{(]\s*\d|^[ ,]*[[{(]? *\d+[ \t,]+\d/m;

/** The rows of an array as a program prints or declares it, under whatever lines stand before it. */
function arrayLines(source: string): Line[] | undefined {
  const text = source.replace(/\/\/.*|\/\*[^*]{0,200}\*\/|(?<=[\])},] {0,8})# [^\s#\d.].*/g, '');
  const opening = OPENINGS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!opening) return undefined;
  const [head, rest] = [text.slice(0, opening.index), text.slice(opening.index)];
  let number = 1 + countLines(head);
  const nested = OPENINGS[0].test(opening[0]);
  const closing = nested ? CLOSING.exec(rest) : /[\])}][^\])}]*$/.exec(rest);
  if (!closing) throw refusal(number, '括号没有闭合', 'this bracket is never closed');
  const [body, tail] = [
    rest.slice(0, closing.index),
    rest.slice(closing.index + (nested ? closing[0].length : 1)),
  ];
  const another = ANOTHER_BOARD.exec(tail);
  if (another) {
    const at = number + countLines(rest.slice(0, rest.length - tail.length + another.index));
    throw refusal(at, '棋盘后面还有别的数字', 'more numbers follow the board');
  }

  const lines = linesOf(head.slice(0, head.lastIndexOf('\n') + 1));
  // A row in brackets of its own may run over several lines, as NumPy's long ones do.
  for (const row of body.split(/[\])}]/.test(body) ? /(?<=[\])};])/ : /(?<=[\n;])/)) {
    const [lead] = /^[\s,[{(]*/.exec(row) ?? [''];
    const cells = row
      .slice(lead.length)
      .replace(/[\])};]$/, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/,$/, '');
    if (cells) lines.push({ number: number + countLines(lead), cells: cellsOf(cells) });
    number += countLines(row);
  }
  return lines;
}

/** A file's lines that are not blank, cut into cells. */
export function readLines(source: string): Line[] {
  const text = plain(source).replace(/(?<!\s)\s+$/, '');
  const endsInBracket = /[\])}]/.test(text.slice(text.lastIndexOf('\n') + 1));
  return (endsInBracket ? arrayLines(text) : undefined) ?? linesOf(plain(source));
}
