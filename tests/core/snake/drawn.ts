import { ENDLESS, type Options } from '../../../src-core/games/snake/options.ts';
import { start } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';

// Boards as text: the snake is spelled a, b, c… from its head, `*` is food and `#` a rock.

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** A game in play, just after a step. Its wake is folded under the tail, since no rule reads it. */
export function drawn(text: string, options: Partial<Options> = {}): State {
  const rows = text.trim().split(/\s+/);
  const cells = rows.join('').split('');
  const all = (symbol: string) => cells.flatMap((found, cell) => (found === symbol ? [cell] : []));
  const body = LETTERS.split('').flatMap(all);
  return {
    ...start({ ...ENDLESS, columns: rows[0].length, rows: rows.length, ...options }, 1),
    phase: 'playing',
    body,
    wake: [body.at(-2), body.at(-1)],
    food: all('*'),
    rocks: all('#'),
  };
}

/** The rows of the board, with a space between them. Food is left out, since it lands by chance. */
export function sketch({ options: { columns, rows }, body, rocks }: State): string {
  const symbol = (cell: number) => LETTERS[body.indexOf(cell)] ?? (rocks.includes(cell) ? '#' : '.');
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => symbol(row * columns + column)).join(''),
  ).join(' ');
}
