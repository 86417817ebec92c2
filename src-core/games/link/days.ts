// Dates are written `2027-01-31`, and reckoned in UTC so that no day is longer than another.

/* oxlint-disable no-restricted-globals -- These are sums on given dates, and read no clock. */
const DAY_MS = 86_400_000;

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Days cleared in a row. Today's deal being still open does not break the run. */
export function streak(cleared: readonly string[], today: string): number {
  const days = new Set(cleared);
  const last = days.has(today) ? today : addDays(today, -1);
  let count = 0;
  while (days.has(addDays(last, -count))) count++;
  return count;
}

export function longestStreak(cleared: readonly string[]): number {
  const days = new Set(cleared);
  return Math.max(
    0,
    ...cleared.filter((day) => !days.has(addDays(day, 1))).map((day) => streak(cleared, day)),
  );
}

/** Every date in the month of `date`. */
export const monthOf = (date: string): string[] =>
  Array.from({ length: 31 }, (_, day) => addDays(`${date.slice(0, 8)}01`, day)).filter((day) =>
    day.startsWith(date.slice(0, 8)),
  );
