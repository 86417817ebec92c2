import { expect, test } from 'vitest';
import { lianlian, scratchFile } from '../support/cli.ts';

test('names the best move of each file, or none', () => {
  const corner = scratchFile('角落.csv', '1024,512,256,128\r\n,,,128\r\n,,,\r\n,,,2\r\n');
  const onlyDown = scratchFile('down.txt', '2 4 2 4 2\n' + '. . . . .\n'.repeat(4));
  const stuck = '2 4 2\n4 2 4\n2 4 2\n';
  expect(lianlian(['2048', 'hint', '--json', corner, onlyDown, '-'], stuck).json()).toEqual([
    { move: 'up' },
    { move: 'down' },
    { move: null },
  ]);
  expect(lianlian(['2048', 'hint', '-'], stuck)).toMatchObject({ status: 0, stdout: 'no moves\n' });
});

test.each([
  ['2 4 2\n4 6 4\n2 4 2', 'line 2: 6 is not a tile'],
  ['2 4 2\n4 2 4\n2 4 1', 'line 3: 1 is not a tile'],
  ['2 4 2 4\n4 2 4 2\n2 4 2 4', 'line 1: the board is 4×3'],
])('refuses %j in one line', (board, cause) => {
  const { status, stdout, stderr } = lianlian(['2048', 'hint', '-'], board);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(`standard input: ${cause}`)]);
});
