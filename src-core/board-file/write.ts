import { type Grid, rowsOf, STONE } from '../grid.ts';

/** Writes a board so that `parseBoard` reads the same one back. */
export function formatBoard(board: Grid, shift?: string): string {
  const { columns, rows, cells } = board;
  const width = String(Math.max(...cells, 0)).length;
  const lines = rowsOf(board).map((row) =>
    row.map((kind) => String(kind === STONE ? '#' : kind).padStart(width)).join(' '),
  );
  // A size line has no leading zeros, so this keeps a first row of two tiles from being taken for one.
  if (columns === 2 && cells[0] === rows - 1 && cells[1] === 2) lines[0] = `0${lines[0].trimStart()}`;
  // Without its size, one column of long numbers could be rows of single digits.
  if (columns === 1 && width > 1) lines.unshift(`${rows} 1`);
  return `${[...(shift && shift !== 'none' ? [`shift: ${shift}`] : []), ...lines].join('\n')}\n`;
}
