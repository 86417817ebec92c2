// A slow, exhaustive deducer that shares no code with the game's.

export interface View {
  columns: number;
  rows: number;
  /** The open cells, and what each shows. */
  numbers: ReadonlyMap<number, number>;
}

const apart = ({ columns }, a: number, b: number) =>
  Math.max(
    Math.abs((a % columns) - (b % columns)),
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)),
  );

const cellsOf = ({ columns, rows }) => [...Array(columns * rows).keys()];

export const touching = (size, cell: number) =>
  [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => cell + down * size.columns + across))
    .filter(
      (other, index, all) => all.indexOf(other) === index && other >= 0 && other < size.columns * size.rows,
    )
    .filter((other) => apart(size, cell, other) === 1);

/** Whether no way to satisfy the numbers at `clues`, with `total` mines if that is given, has a mine on `cell`. */
export function provenSafe(view: View, cell: number, clues: number[], total?: number): boolean {
  const covered = (one: number) => !view.numbers.has(one);
  const rules = clues.map((clue) => ({
    count: view.numbers.get(clue),
    cells: touching(view, clue).filter(covered),
  }));
  const involved = [...new Set([cell, ...rules.flatMap(({ cells }) => cells)])];
  const order = involved.toSorted((a, b) => apart(view, cell, a) - apart(view, cell, b));
  const spare = view.columns * view.rows - view.numbers.size - order.length;
  const chosen = new Map<number, boolean>();
  const fits = ({ count, cells }) =>
    cells.filter((one) => chosen.get(one) === true).length <= count &&
    cells.filter((one) => chosen.get(one) !== false).length >= count;

  const completes = (index: number, laid: number): boolean => {
    if (index === order.length) return total === undefined || (laid <= total && total <= laid + spare);
    const found = (index === 0 ? [true] : [false, true]).some((mine) => {
      chosen.set(order[index], mine);
      return rules.every(fits) && completes(index + 1, laid + Number(mine));
    });
    chosen.delete(order[index]);
    return found;
  };
  return !completes(0, 0);
}

/** The covered cells that are safe by the numbers within `reach`; at any reach, by the total of mines as well. */
export function safeCells(view: View, total: number, reach = Infinity, candidates = cellsOf(view)): number[] {
  const covered = (cell: number) => !view.numbers.has(cell);
  const clues = [...view.numbers.keys()].filter((clue) => touching(view, clue).some(covered));
  return candidates.filter(covered).filter((cell) => {
    const near = clues.filter((clue) => apart(view, cell, clue) <= reach);
    return provenSafe(view, cell, near, reach === Infinity ? total : undefined);
  });
}

/** Whether a field, drawn with `*` for a mine, opens an area at `first` and can be cleared from there by logic. */
export function needsNoGuess(lines: string[], first: number): boolean {
  const signs = lines.join('');
  const view = { columns: lines[0].length, rows: lines.length, numbers: new Map<number, number>() };
  const safe = cellsOf(view).filter((cell) => signs[cell] !== '*');
  const open = (cell: number) =>
    view.numbers.set(cell, touching(view, cell).filter((one) => signs[one] === '*').length);
  open(first);
  if (signs[first] === '*' || view.numbers.get(first) !== 0) return false;
  while (view.numbers.size < safe.length) {
    // Most proofs are local, and a mine can never be proven safe, so the cheap questions come first.
    const edge = safe.filter((cell) => touching(view, cell).some((one) => view.numbers.has(one)));
    let found: number[] = [];
    for (const reach of [2, 3, 5, 8, Infinity]) {
      if (found.length === 0)
        found = safeCells(view, signs.length - safe.length, reach, reach === Infinity ? safe : edge);
    }
    if (found.length === 0) return false;
    found.forEach(open);
  }
  return true;
}
