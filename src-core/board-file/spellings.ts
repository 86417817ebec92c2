import { CELLS, isEmpty, looksLikeSize, NUMBER, trimEmpty, valueOf, withCells } from './cells.ts';
import { type Line, refusal } from './lines.ts';

// Each takes lines to plainer lines, and leaves alone those that are not its kind.

/** Cuts up rows such as `1231`, unless they are one column of numbers that pair off. */
export function unpack(lines: readonly Line[]): readonly Line[] {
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

/** Drops the header and the index column that pandas writes: an empty corner, and counting down the side. */
export function withoutIndex(lines: readonly Line[]): readonly Line[] {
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
    (line) => line.cells.every(CELLS.numbers) && !isEmpty(line) && !looksLikeSize(line),
  );
  const indexed =
    rows.length > 0 &&
    counts(rows.map(({ cells }) => cells[0])) &&
    rows.every(({ cells }) => cells.length === width);
  return isHeader && isFirst && indexed
    ? [...above, ...trimEmpty(rows.map((row) => withCells(row, row.cells.slice(1))))]
    : lines;
}
