import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { clears, rowsFrom } from '../core/link/slow.ts';
import { lianlian, scratchFile, scratchFolder } from '../support/cli.ts';

const BOARD = '1 2 1\n3 0 2\n0 3 0\n';
const fromZero = (moves) =>
  moves.map(({ from, to }) => [from, to].map(([row, column]) => [row - 1, column - 1]));

test('moves lists each pair with its fewest turns, a line for each file', () => {
  const moves = [
    { from: [1, 1], to: [1, 3], turns: 2 },
    { from: [1, 2], to: [2, 3], turns: 1 },
    { from: [2, 1], to: [3, 2], turns: 1 },
  ];
  const odd = scratchFile('odd.txt', '1 2 3');
  expect(lianlian(['link', 'moves', '--json', '-', odd], BOARD).json()).toEqual([{ moves }, { moves: [] }]);
  expect(lianlian(['link', 'moves', '-'], BOARD).stdout).toMatch(/^1,1 1,3 turns 2\n/);
});

test.each(
  Object.entries({
    'UTF-16, as Excel saves Unicode text': Buffer.from(
      `\uFEFF第一关\r\n${BOARD.replaceAll(' ', '\t')}`,
      'utf16le',
    ),
    'a title in GBK': Buffer.concat([Buffer.from('b5dad2bbb9d80a', 'hex'), Buffer.from(BOARD)]),
  }),
)('%s changes nothing', (_, bytes) => {
  expect(lianlian(['link', 'moves', '-'], bytes).stdout).toBe(lianlian(['link', 'moves', '-'], BOARD).stdout);
});

test('solve names cells where the tiles stand at the time, and a dead board is an answer', () => {
  const dead = scratchFile('dead.txt', '1 2 0\n2 1 0');
  const { status, json } = lianlian(['link', 'solve', '--shift', 'down', '--json', '-', dead], BOARD);
  expect([status, json()[0].verdict, json()[1]]).toEqual([0, 'winnable', { verdict: 'dead' }]);
  expect(clears(rowsFrom(BOARD), 'down', fromZero(json()[0].solution))).toBe(true);
});

test('deal follows its seed, and prints boards that its solutions clear and that solve reads', () => {
  const args = 'link deal --size 9x7 --kinds 12 --shift inward --seed 5'.split(' ');
  const deals = lianlian([...args, '--count', '3', '--json']).json();
  expect(deals.map(({ board, solution }) => clears(board, 'inward', fromZero(solution)))).toEqual([
    true,
    true,
    true,
  ]);
  const { stdout } = lianlian(args);
  expect(rowsFrom(stdout.replace('shift: inward\n', ''))).toEqual(deals[0].board);
  expect(lianlian(['link', 'solve', '--shift', 'inward', '-'], stdout).stdout).toMatch(/^winnable\n/);
});

test('a dealt board names the shift rule that it needs, and no other', () => {
  const dealt = (...more: string[]) =>
    lianlian([...'link deal --size 6x6 --kinds 18 --seed 3'.split(' '), ...more]).stdout;
  const verdict = (...more: string[]) =>
    lianlian(['link', 'solve', ...more, '-'], dealt('--shift', 'down')).stdout.split('\n')[0];
  expect([verdict(), verdict('--shift', 'none')]).toEqual(['winnable', 'dead']);
  expect(dealt()).toMatch(/^[\d\s]+$/);
});

describe('bad input exits 2 with one line', () => {
  const refusal = (args: string[], input?: string) => {
    const { status, stdout, stderr } = lianlian(args, input);
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    return stderr;
  };

  test('that names the file, the line and the cause', () => {
    const file = scratchFile('第一关.txt', '1 1 2\n2 3 4');
    expect(refusal(['link', 'solve', file])).toContain(`${file}: line 2: kind 3 has an odd number`);
    expect(refusal([file])).toContain('line 2');
    expect(refusal(['link', 'moves', 'no\nsuch\u001b.txt'])).toContain('no such .txt: cannot be read');
    expect(refusal(['link', 'moves', scratchFolder()])).toContain('cannot be read');
    expect(refusal(['link', 'moves', scratchFile('big', ' '.repeat(2 ** 20) + BOARD)])).toContain('1 MB');
    expect(refusal(['link', 'moves', scratchFile('big', `{"${' '.repeat(2 ** 20)}\n${BOARD}`)])).toContain(
      '1 MB',
    );
    expect(refusal(['replay', scratchFile('big', `{"${' '.repeat(2 ** 25)}`)])).toContain('32 MB');
    expect(refusal(['replay', '-'], BOARD)).toContain('not a Lianlian replay');
  });

  test.each([
    'link deal --size 31x2 --kinds 2',
    'link deal --size 2x2 --kinds 3',
    'link deal --size 4x4',
    'link deal --size 4x4 --kinds 2 --seed x',
    'link solve --shift sideways -',
    'link move -',
    'lnk moves -',
  ])('for %s', (line) => {
    expect(refusal(line.split(' '))).toMatch(/^lianlian: \S/);
  });
});

test('--version and --help', () => {
  expect(lianlian(['--version']).stdout).toBe(`${manifest.version}\n`);
  expect(lianlian(['link', 'solve', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('shear-vertical'),
  });
});
