import { expect, test } from 'vitest';
import { needsNoGuess } from '../core/mines/oracle.ts';
import { lianlian } from '../support/cli.ts';

const deal = (flags: string) => lianlian(['mines', 'deal', ...flags.split(' ')]);

test('deals fields that need no guess from the first click, the same for the same seed', () => {
  const flags = '--size 12x7 --mines 20 --first 2,9 --seed 5 --count 3';
  const fields = deal(`${flags} --json`)
    .json()
    .map(({ field }) => field);
  expect(new Set(fields.map(String)).size).toBe(3);
  for (const field of fields) {
    expect(field.join('\n')).toMatch(/^([.*]{12}\n){6}[.*]{12}$/);
    expect(field.join('').replaceAll('.', '')).toHaveLength(20);
    expect(needsNoGuess(field, 12 + 8)).toBe(true);
  }
  expect(deal(flags).stdout).toBe(`${fields.map((field) => field.join('\n')).join('\n\n')}\n`);
});

test.each([
  ['--size 51x30 --mines 9 --first 1,1', 'at most 50x30'],
  ['--size 9x9 --mines 73 --first 5,5', 'more than the 72'],
  ['--size 9x5 --mines 9 --first 6,1', 'outside'],
  ['--size 9x9 --mines 9 --first 0,1', 'counted from 1'],
  ['--size 9x9 --mines 9', '--first'],
  ['--size 10x2 --mines 3 --first 1,1', 'budget'],
])('refuses %s in one line', (flags, cause) => {
  const { status, stdout, stderr } = deal(flags);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
