import { neighboursOf, type Plan, type Walls } from './plan.ts';

/** The shortest way to the nearest goal that avoids `barred`, without `from` itself. Empty if there is none. */
export function routeTo(
  walls: Walls,
  from: number,
  goals: readonly number[],
  barred: readonly number[],
): number[] {
  const before = new Map([[from, from]]);
  for (const [cell] of before) {
    if (goals.includes(cell)) {
      const route = [];
      for (let back = cell; back !== from; back = before.get(back) ?? from) route.push(back);
      return route.toReversed();
    }
    for (const next of neighboursOf(walls, cell))
      if (!before.has(next) && !barred.includes(next)) before.set(next, cell);
  }
  return [];
}

/** The way to whatever comes next: the shrine, or else a door if a key is in hand, or else a key. */
export function wayOn(
  plan: Plan,
  {
    at,
    doors,
    keys,
    carried,
  }: { at: number; doors: readonly number[]; keys: readonly number[]; carried: number },
): number[] {
  const home = routeTo(plan, at, [plan.shrine], doors);
  if (home.length > 0) return home;
  return carried > 0 ? routeTo(plan, at, doors, []) : routeTo(plan, at, keys, doors);
}
