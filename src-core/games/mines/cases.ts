import { type Deducer, Known } from './deducer.ts';

/** The search stops after this many steps, over all groups, so that a hint never holds up the window. */
const BUDGET = 300_000;

/** Numbers that are tied together by the cells they share, and those cells. */
interface Group {
  readonly clues: number[];
  readonly spots: number[];
  /** For each total of mines that the numbers allow, the spots that can then hold one. */
  readonly cases: Map<number, Set<number>>;
}

export interface Finding {
  readonly spot: number;
  readonly clues: readonly number[];
  /** Whether the proof needs the total number of mines. */
  readonly counted: boolean;
}

/** `none` is proven: every covered cell can hold a mine. `unknown` only says that the budget ran out. */
export type NoFinding = 'none' | 'unknown';

const cluesAround = (deducer: Deducer, spot: number) =>
  deducer.spotsIn(spot, 0xff).filter((other) => deducer.isClue(other));

function groupsOf(deducer: Deducer, unknown: readonly number[]): Group[] {
  const groups: Group[] = [];
  const taken = new Set<number>();
  for (const first of unknown) {
    if (taken.has(first)) continue;
    const clues = new Set(cluesAround(deducer, first));
    const spots = new Set<number>();
    for (const clue of clues) {
      for (const spot of deducer.spotsIn(clue, deducer.unknown[clue])) {
        spots.add(spot);
        taken.add(spot);
        for (const other of cluesAround(deducer, spot)) clues.add(other);
      }
    }
    if (clues.size > 0) groups.push({ clues: [...clues], spots: [...spots], cases: new Map() });
  }
  return groups;
}

/** Fills in a group's cases, and returns the budget that is left. Below zero, some cases are missing. */
function listCases(deducer: Deducer, { clues, spots, cases }: Group, budget: number): number {
  const missing = deducer.missing.slice();
  const room = new Int8Array(missing.length);
  for (const clue of clues) room[clue] = deducer.spotsIn(clue, deducer.unknown[clue]).length;
  const watchers = spots.map((spot) => cluesAround(deducer, spot));
  const mines: number[] = [];

  const place = (index: number): void => {
    if (--budget < 0) return;
    if (index === spots.length) {
      const possible = cases.get(mines.length) ?? new Set();
      for (const spot of mines) possible.add(spot);
      cases.set(mines.length, possible);
      budget -= mines.length;
      return;
    }
    const near = watchers[index];
    for (const clue of near) room[clue]--;
    if (near.every((clue) => missing[clue] <= room[clue])) place(index + 1);
    if (near.every((clue) => missing[clue] > 0)) {
      for (const clue of near) missing[clue]--;
      mines.push(spots[index]);
      place(index + 1);
      mines.pop();
      for (const clue of near) missing[clue]++;
    }
    for (const clue of near) room[clue]++;
  };
  place(0);
  return budget;
}

/** Every number of mines that some groups can hold together. */
const totalsOf = (groups: readonly Group[]): number[] =>
  groups.reduce(
    (sums, { cases }) => [...new Set([...cases.keys()].flatMap((total) => sums.map((sum) => sum + total)))],
    [0],
  );

/** A spot of a group that holds a mine in none of the cases whose total is `allowed`. */
function neverMined({ spots, cases }: Group, allowed: (total: number) => boolean): number | undefined {
  const possible = [...cases].filter(([total]) => allowed(total));
  return spots.find((spot) => possible.every(([, mines]) => !mines.has(spot)));
}

/** Tries every way to lay the mines that are left, for a safe spot where the deducer has found none. */
export function searchCases(deducer: Deducer, minesLeft: number): Finding | NoFinding {
  const unknown = [...deducer.known.keys()].filter((spot) => deducer.known[spot] === Known.nothing);
  if (minesLeft === 0) return { spot: unknown[0], clues: [], counted: true };

  const groups = groupsOf(deducer, unknown).toSorted((a, b) => a.spots.length - b.spots.length);
  let budget = BUDGET;
  for (const group of groups) {
    budget = listCases(deducer, group, budget);
    if (budget < 0) return 'unknown';
    const spot = neverMined(group, () => true);
    if (spot !== undefined) return { spot, clues: group.clues, counted: false };
  }

  const clues = groups.flatMap((group) => group.clues);
  const beyond = unknown.filter((spot) => cluesAround(deducer, spot).length === 0);
  if (beyond.length > 0 && Math.min(...totalsOf(groups)) === minesLeft)
    return { spot: beyond[0], clues, counted: true };
  for (const group of groups) {
    const rest = totalsOf(groups.filter((other) => other !== group)).map((sum) => minesLeft - sum);
    const spot = neverMined(group, (total) =>
      rest.some((left) => total <= left && left - total <= beyond.length),
    );
    if (spot !== undefined) return { spot, clues, counted: true };
  }
  return 'none';
}
