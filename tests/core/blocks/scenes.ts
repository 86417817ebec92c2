import { expect } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { bottomOf, cellsOf, type Kind } from '../../../src-core/games/blocks/pieces.ts';
import type { Action, State } from '../../../src-core/games/blocks/state.ts';
import { arrival } from '../../../src-core/games/blocks/supply.ts';
import { passTime } from '../../../src-core/play/position.ts';

const FACINGS = [0, 1, 2, 3];
const rowsOf = (picture: string) => picture.split(/\s+/).filter(Boolean).toReversed();
const keyOf = (cells: readonly (readonly number[])[]) => String(cells.map(String).toSorted());

/** The piece of a kind that covers the cells. Where two facings would, the first. */
function pieceOn(kind: Kind, cells: number[][]) {
  const [x, y] = cells[0];
  const candidates = FACINGS.flatMap((facing) =>
    FACINGS.flatMap((left) => FACINGS.map((down) => ({ kind, facing, x: x - left, y: y - down }))),
  );
  return candidates.find((piece) => keyOf(cellsOf(piece)) === keyOf(cells));
}

/** A game in play, from a picture of the foot of its field: `#` is the stack, and `o` the piece, if it has come so far. */
export function scene(kind: Kind, picture = '', changes: Partial<State> = {}): State {
  const rows = rowsOf(picture);
  const field = rows.filter((_, y) => rows.slice(y).join('').includes('#'));
  const cells = rows.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === 'o' ? [[x, y]] : [])));
  const stack = field.map((row) => row.replaceAll('o', '.').replaceAll('#', 'Z'));
  const piece = cells.length > 0 ? pieceOn(kind, cells) : arrival(stack, kind).piece;
  const first = blocks.start(optionsFor('marathon'), 1);
  return { ...first, phase: 'playing', field: stack, piece, lowest: bottomOf(piece), ...changes };
}

/** Plays actions, and waits where there is a number of milliseconds. A refused action changes nothing. */
export const after = (first: State, ...steps: (Action | number)[]): State =>
  steps.reduce<State>(
    (state, step) =>
      typeof step === 'number'
        ? passTime(blocks, { state, elapsed: 0 }, step).position.state
        : (blocks.act(state, step)?.state ?? state),
    first,
  );

export const tap = (key: 'left' | 'right' | 'soft') => [`+${key}`, `-${key}`] as const;

export function expectPicture({ field, piece }: State, picture: string): void {
  const wanted = rowsOf(picture);
  const rows = wanted.map((_, y) => (field[y] ?? '..........').replace(/[A-Z]/g, '#').split(''));
  for (const [x, y] of cellsOf(piece)) if (rows[y]) rows[y][x] = 'o';
  expect(rows.map((row) => row.join('')).toReversed()).toEqual(wanted.toReversed());
}
