import { describe, expect, test } from 'vitest';
import { lianlian, scratchFile } from '../support/cli.ts';

describe('match3 clear', () => {
  const BOARD = '4 5\n2 2 3 1 2\n3 1 1 1 1\n2 3 2 1 3\n2 2 3 3 3\n';
  const CLEARED = '2 2 3 0 2\n3 0 0 0 0\n2 3 2 0 3\n2 2 0 0 0\n';

  test('clears all runs at once and lets nothing fall, from standard input or a file', () => {
    expect(lianlian(['match3', 'clear'], BOARD)).toMatchObject({ status: 0, stdout: CLEARED });
    expect(lianlian(['match3', 'clear', scratchFile('board.txt', BOARD)]).stdout).toBe(CLEARED);
  });

  test('takes the first line for the size even of a board two wide', () => {
    expect(lianlian(['match3', 'clear'], '3 2\n1 2\n1 3\n1 2').stdout).toBe('0 2\n0 3\n0 2\n');
  });

  test.each([
    ['1 2 3\n4 5 6\n', 'line 1: the first line must give "rows columns"'],
    ['2 3\n1 2 3\n4 10 6\n', 'line 3: 10 is not a colour from 1 to 9'],
  ])('refuses %j', (input, cause) => {
    expect(lianlian(['match3', 'clear'], input)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `lianlian: standard input: ${cause}\n`,
    });
  });
});

describe('match3 hint', () => {
  const FIVE = '3 3 4 3 5\n1 1 2 1 1\n4 5 1 4 5\n';

  test('prints a line of JSON for each file, and never swaps into a gap', () => {
    const files = [scratchFile('five.txt', FIVE), scratchFile('gap.txt', '1 1 0 1\n')];
    expect(lianlian(['match3', 'hint', '--json', ...files]).json()).toEqual([
      { swap: { from: [2, 3], to: [3, 3] }, matched: 5 },
      { swap: null, matched: 0 },
    ]);
  });

  test('answers in words without --json', () => {
    expect(lianlian(['match3', 'hint', '-'], FIVE).stdout).toBe('2,3 3,3 matched 5\n');
    expect(lianlian(['match3', 'hint', '-'], '1 2 3\n')).toMatchObject({ status: 0, stdout: 'no moves\n' });
  });
});
