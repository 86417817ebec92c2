import type { Size } from '../../grid.ts';
import { type NoFinding, searchCases } from './cases.ts';
import { Deducer, Known } from './deducer.ts';
import { distance } from './field.ts';
import { Cover, type Hint, type State } from './state.ts';

/** What the player can see. Flags are left out, since they may be wrong. */
export interface Sight extends Size {
  readonly mines: number;
  /** The open cells, and what each shows. */
  readonly numbers: ReadonlyMap<number, number>;
}

export function sightOf({ options: { columns, rows, mines }, field, covers }: State): Sight {
  const numbers = new Map([...field.cells.entries()].filter(([cell]) => covers[cell] === Cover.open));
  return { columns, rows, mines, numbers };
}

/** The numbers that a step of a proof reads, and the mines that it takes from earlier steps. */
interface Grounds {
  readonly clues: readonly number[];
  readonly mines: readonly number[];
}

function deducerFor(sight: Sight, near: number): Deducer {
  const deducer = new Deducer(sight);
  const numbers = new Int8Array(deducer.known.length);
  for (const [cell, value] of sight.numbers) numbers[deducer.spotOf(cell)] = value;
  deducer.begin(numbers);
  // Numbers are tried in the order in which they are learnt.
  const cells = [...sight.numbers.keys()].toSorted(
    (a, b) => distance(sight, a, near) - distance(sight, b, near),
  );
  for (const cell of cells) deducer.learn(deducer.spotOf(cell), Known.open);
  return deducer;
}

/** A safe cell and its proof, if possible close to the cell `near`. Some safe cell must still be covered. */
export function proveSafe(sight: Sight, near: number): Hint | NoFinding {
  const deducer = deducerFor(sight, near);
  const proven = new Map<number, Grounds>();
  const groundsOf = (clues: readonly number[]): Grounds => ({
    clues: [...new Set(clues)],
    mines: clues.flatMap((clue) => deducer.spotsIn(clue, 0xff)).filter((spot) => proven.has(spot)),
  });

  const hint = (spot: number, reason: Hint['reason'], grounds: Grounds): Hint => {
    const [clues, mines] = [new Set(grounds.clues), new Set(grounds.mines)];
    for (const mine of mines) {
      proven.get(mine)?.clues.forEach((clue) => clues.add(clue));
      proven.get(mine)?.mines.forEach((earlier) => mines.add(earlier));
    }
    const cellsOf = (spots: Iterable<number>) => Array.from(spots, (one) => deducer.cellOf(one));
    return {
      cell: deducer.cellOf(spot),
      reason,
      numbers: cellsOf(grounds.clues),
      mines: cellsOf(mines),
      support: cellsOf(clues).slice(grounds.clues.length),
    };
  };

  for (let found = deducer.next(); found; found = deducer.next()) {
    const { a, mines, b, safe } = found;
    const grounds = groundsOf([a, b]);
    if (safe !== 0) return hint(deducer.spotsIn(b, safe)[0], a === b ? 'full' : 'pair', grounds);
    for (const spot of deducer.spotsIn(a, mines)) {
      proven.set(spot, grounds);
      deducer.learn(spot, Known.mine);
    }
  }

  const finding = searchCases(deducer, sight.mines - proven.size);
  if (typeof finding === 'string') return finding;
  const { spot, clues, counted } = finding;
  return counted
    ? hint(spot, 'counter', { clues, mines: [...proven.keys()] })
    : hint(spot, 'cases', groundsOf(clues));
}

export function findHint(sight: Sight, near = 0): Hint | undefined {
  const found = proveSafe(sight, near);
  return typeof found === 'string' ? undefined : found;
}
