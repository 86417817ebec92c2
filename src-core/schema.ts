import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const phraseSchema = v.object({ zh: v.string(), en: v.string() });

/** The keys of a table, typed, for `v.picklist` and for menus. */
export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>) =>
  Object.keys(table) as Key[];
