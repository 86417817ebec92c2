import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '../../src-core/board-file/read.ts';
import { formatBoard } from '../../src-core/board-file/write.ts';
import { parsePlayableBoard } from '../../src-core/games/link/board.ts';
import { gridOf, rowsOf, STONE } from '../../src-core/grid.ts';
import { InputError } from '../../src-core/input-error.ts';

const CLEAN = '7 12 0 7\n12 0 3 3\n9 9 4 4\n';
const BOARD = gridOf([
  [7, 12, 0, 7],
  [12, 0, 3, 3],
  [9, 9, 4, 4],
]);
const ROWS = rowsOf(BOARD);
const SHEET = '7,12,,7\r\n12,,3,3\r\n9,9,4,4\r\n';
const fullWidth = (text: string) =>
  text.replace(/[\d,]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

test.each(
  Object.entries({
    'a clean file': CLEAN,
    'no last newline, and old Mac line ends': CLEAN.trim().replaceAll('\n', '\r'),
    'dots and aligned columns': ' 7 12  .  7  \n12  .  3  3\n 9  9  4  4',
    'a spreadsheet with a mark, and empty rows above and below': `\uFEFF,,,\r\n${SHEET},,,\r\n`,
    semicolons: SHEET.replaceAll(',', ';'),
    tabs: SHEET.replaceAll(',', '\t'),
    'quoted cells': SHEET.replace(/\d+|(?<=,)(?=,)/g, '"$&"'),
    'quoted cells between spaces': CLEAN.replace(/\d+/g, '"$&"'),
    'commas and spaces': CLEAN.replaceAll(' ', ', '),
    'tabs and spaces mixed': '7\t12 0 7\n12 0\t3 3\n9 9 4 4',
    'a stray tab around a typed row': '\t7 12 0 7\n12 0 3 3\t\n9 9 4 4',
    'full-width digits and commas': fullWidth(SHEET),
    'full-width spaces': CLEAN.replaceAll(' ', '\u3000'),
    'numbers as a spreadsheet may write them': CLEAN.replace(/\d+/g, '$&.0'),
    'blank lines': `\n\n${CLEAN.replaceAll('\n', '\n  \n')}`,
    'a comma after each row': SHEET.replaceAll('\r', ',\r'),
    'a comma after each row but the last': '7,12,0,7,\n12,0,3,3,\n9,9,4,4',
    'two empty columns of a spreadsheet': SHEET.replaceAll('\r', ',,\r'),
    "NumPy's savetxt": CLEAN.replace(/\d+/g, (kind) => Number(kind).toExponential(18).replace('+', '+0')),
    'a fence of Markdown': `\`\`\`text\n${CLEAN}\`\`\`\n`,
    JSON: JSON.stringify(ROWS),
    'JSON, spread out': JSON.stringify(
      { board: ROWS, solution: [{ from: [1, 1], to: [1, 4] }] },
      undefined,
      2,
    ),
    'the --json of link deal': `${JSON.stringify({ board: ROWS, solution: [{ from: [1, 1], to: [1, 4] }] })}\n`,
    'Python, declared and commented':
      '# level 1\nboard = [\n  [7, 12, 0, 7],  # top\n  [12, 0, 3, 3],\n  [9, 9, 4, 4],\n]\n',
    'Python tuples of strings': "(('7', '12', '', '7'), ('12', '0', '3', '3'), ('9', '9', '4', '4'))",
    'a list printed for each row': ROWS.map((row) => `[${row.join(', ')}]`).join('\n'),
    'NumPy floats, with a wrapped row': '[[ 7. 12.  0.\n   7.]\n [12.  0.  3.  3.]\n [ 9.  9.  4.  4.]]',
    "NumPy's repr":
      'array([[ 7, 12,  0,  7],\n       [12,  0,  3,  3],\n       [ 9,  9,  4,  4]], dtype=int32)',
    C: 'Level (2)\nstatic const int map[3][4] =\n{ /* 3 rows */\n  {7, 12, 0, 7}, // row 1\n  {12, 0, 3, 3},\n  {9, 9, 4, 4},\n};',
    'C, flat': 'int map[3][4] = {\n 7, 12, 0, 7,\n 12, 0, 3, 3,\n 9, 9, 4, 4\n};',
    Java: 'int[][] map = new int[][]{{7,12,0,7},{12,0,3,3},{9,9,4,4}};',
    MATLAB: 'A = [7 12 0 7; 12 0 3 3; 9 9 4 4];',
    'pandas, as CSV': ',0,1,2,3\n0,7,12,,7\n1,12.0,,3,3\n2,9,9,4,4\n',
    'pandas, with named columns': ',a,b,c,d\n1,7,12,,7\n2,12,,3,3\n3,9,9,4,4\n',
    'pandas, printed': '    0   1  2  3\n0   7  12  0  7\n1  12   0  3  3\n2   9   9  4  4',
    letters: 'G L . G\nL . C C\nI I D D',
    'packed letters under a title': 'Level\nGL.G\nL0CC\nIIDD',
    'letters under a size line': '3 4\nGL.G\nL.CC\nIIDD',
    'a size line': `3 4\n${CLEAN}`,
    'a title and a size line': `Round 2\n3,4\n${SHEET}`,
    ...Object.fromEntries(
      [
        'Level 1',
        '第 1 关',
        '第3关 18x8',
        '# saved 2027-01-02 10:30',
        '2027-01-02',
        '"My board, 2",,,',
        'A,B,C,D',
        '列1,列2,列3,列4',
        '\uFFFD\uFFFD1,\uFFFD\uFFFD2,\uFFFD\uFFFD3,\uFFFD\uFFFD4',
        '[Level 2] (hard)',
        'Level 1 of 3',
        '\uFFFD\uFFFD 1 \uFFFD\uFFFD',
      ].map((title) => [`the title ${title}`, `${title}\n${CLEAN}`]),
    ),
  }),
)('%s gives the same board', (_, text) => {
  expect(parseBoard(text).board).toEqual(BOARD);
});

test('a row of empty cells inside the board is a row of gaps, and a row of zeros is one anywhere', () => {
  expect(parseBoard('1,1,1\n,,\n1,1,1').board.rows).toBe(3);
  expect(parseBoard('0 0 0\n1 0 1\n. . .').board.rows).toBe(3);
});

test.each([
  [
    '1231\n2004',
    [
      [1, 2, 3, 1],
      [2, 0, 0, 4],
    ],
  ],
  [
    '1 2 3 4\n1 2 3 4',
    [
      [1, 2, 3, 4],
      [1, 2, 3, 4],
    ],
  ],
  [
    '0,1,2\n0,1,2',
    [
      [0, 1, 2],
      [0, 1, 2],
    ],
  ],
  [
    '2 3\n1,1,\n2,2,',
    [
      [1, 1, 0],
      [2, 2, 0],
    ],
  ],
  ['12\n 7\n12\n 7\n', [[12], [7], [12], [7]]],
  ['12\n12\n', [[12], [12]]],
  [
    '2 4\n1221\n1221',
    [
      [1, 2, 2, 1],
      [1, 2, 2, 1],
    ],
  ],
  [
    '# Level 1\n1 # 1\n# # .',
    [
      [1, STONE, 1],
      [STONE, STONE, 0],
    ],
  ],
])('%j has its true size', (text, rows) => {
  expect(rowsOf(parseBoard(text, { stones: true }).board)).toEqual(rows);
});

function refusalOf(text: string, read: (text: string) => unknown = parsePlayableBoard) {
  try {
    read(text);
  } catch (error) {
    if (error instanceof InputError) return error.describe('f').en;
    throw error;
  }
  return 'accepted';
}

test.each([
  ['1 1 2\n2 3\n3 4 4', /line 2: .*2 cells where 3/],
  ['1 1 2\n2 3 3 5\n5 4 4', /line 2: .*4 cells where 3/],
  ['1 1 2 2\n3 x 4 4', /line 2: "x" is not a whole number/],
  ['1 l 2 2\n3 3 4 4', /line 1: "l"/],
  ['1 one 2 2\n3 3 4 4', /line 1: "one"/],
  ['Title\n1 1 2 2o\n3 3 4 4', /line 2: "2o"/],
  ['l l 2 O\n3 3 4 4', /line 1: "l"/],
  ['1-1-2-2\n3 3 4 4', /line 1: /],
  ['1 -1 2 2\n3 3 4 4', /line 1: "-1"/],
  ['1 1.5 2 2', /line 1: "1.5"/],
  ['1 1 2 2\n3 3 4 4\nthe end', /line 3: "the"/],
  ['1\uFFFD\uFFFD1\uFFFD\uFFFD2\uFFFD\uFFFD2\n3,3,4,4', /line 1: .*UTF-8/],
  ['1 1 2 2\n3 3 4 5', /line 2: kind 4 has an odd number/],
  ['3 4\n1 1 2 2\n3 3 4 4', /line 1: .*3 rows of 4, but 2 rows of 4/],
  ['2 2\n1 1\n3 3', /line 1: ambiguous/],
  ['2,4,,\n1,1,2,2\n3,3,4,4', /line 1: ambiguous/],
  ['空 7 7 空\n1 1 2 2', /line 1: "空"/],
  ['gap gap gap gap\n1 1 2 2', /line 1: "gap"/],
  ['\uFFFD\uFFFD \uFFFD\uFFFD \uFFFD\uFFFD \uFFFD\uFFFD\n1 1 2 2', /line 1: .*save as UTF-8/],
  [`${'\uFFFD'.repeat(14)}\n1,1,2,2`, /line 1: .*save as UTF-8/],
  ['1231\n200\n4553', /line 2: .*3 cells where 4/],
  ['12x1\n2004\n4553', /line 1: "12x1"/],
  ['1221\n1221', /line 1: ambiguous/],
  ['A B\nA 7\nB C', /line 2: "7" is not a single letter/],
  ['[[1, 1],\n [2, 2],\n [3]]', /line 3: .*1 cells where 2/],
  ['[[1, 1],\n [2, 2],', /line 1: this bracket is never closed/],
  ['[[1 1 ... 2 2]\n [3 3 ... 4 4]]', /line 1: "..."/],
  ['{"board":[[1,1,0]]}\n{"board":[[2,2,0]]}', /line 2: more numbers follow/],
  ['[[[1,1,0],[2,2,0]],[[3,3,0],[4,4,0]]]', /line 1: more numbers follow/],
  ['shift: sideways\n1 1 0', /line 1: .*no shift rule "sideways"/],
  ['1 1 0\nshift: down', /line 2: the shift rule belongs above/],
  ['', /no rows of numbers/],
  ['1 '.repeat(32), /line 1: .*at most 30/],
  ['1 1 1 1\n'.repeat(31), /line 31: .*at most 30/],
])('%j is refused with its line and its cause', (text, message) => {
  expect(refusalOf(text)).toMatch(message);
});

test('where a size line is required, a two-column board is not ambiguous', () => {
  const read = (text: string) => parseBoard(text, { needsSizeLine: true });
  expect(read('2 2\n1 1\n3 3').board).toEqual(
    gridOf([
      [1, 1],
      [3, 3],
    ]),
  );
  expect(refusalOf(CLEAN, read)).toMatch(/line 1: the first line must give/);
});

test('every board that is written reads back the same', async () => {
  const boards = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .chain(([columns, rows]) =>
      fc.array(
        fc.array(fc.constantFrom(STONE, 0, 1, 2, 3, 12, 120), { minLength: columns, maxLength: columns }),
        {
          minLength: rows,
          maxLength: rows,
        },
      ),
    );
  await fc.assert(
    fc.property(boards, (rows) => {
      const { board, shift } = parseBoard(formatBoard(gridOf(rows), 'down'), { stones: true });
      expect([board, shift.rule]).toEqual([gridOf(rows), 'down']);
    }),
    { numRuns: 3000 },
  );
});

test('any text gives a sound board or a refusal of one line', async () => {
  const pieces = fc.constantFrom(
    ...'0 1 2 3 30 . , ; [ ] { } # A " x 关 ， １ - \uFEFF \0 \u2028'.split(' '),
    ' ',
    ' ',
    '\t',
    '\n',
    '\n',
    '\r',
  );
  const texts = fc.oneof(
    fc.string({ unit: pieces, maxLength: 40, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
  const read = (text: string) => {
    const { columns, rows, cells } = parseBoard(text).board;
    expect([cells.length, cells.every(Number.isSafeInteger)]).toEqual([columns * rows, true]);
  };
  await fc.assert(
    fc.property(texts, (text) => {
      expect(refusalOf(text, read)).toMatch(/^(accepted|f: line \d+: [^\n]+)$/);
    }),
    { numRuns: 20_000 },
  );
});
