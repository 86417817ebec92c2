import * as v from 'valibot';
import { keysOf, type Schema, whole } from '../schema.ts';
import type { Phrase } from '../text.ts';

/** One stored value. Each is checked by itself, so that a bad one does not cost the rest. */
export interface Entry<Value = unknown> {
  readonly key: string;
  readonly initial: Value;
  readonly schema: Schema<Value>;
}

/** Stored values by key. Each has passed its entry's schema; one that was never changed is absent. */
export type Entries = Readonly<Record<string, unknown>>;

export const valueOf = <Value>(entries: Entries, entry: Entry<Value>): Value =>
  (entries[entry.key] as Value | undefined) ?? entry.initial;

export interface Toggle extends Entry<boolean> {
  readonly kind: 'toggle';
  readonly label: Phrase;
}

export interface Choice<Value extends string = string> extends Entry<Value> {
  readonly kind: 'choice';
  readonly label: Phrase;
  readonly choices: Readonly<Record<Value, Phrase>>;
}

export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly unit?: Phrase | string;
}

export interface Range extends Entry<number>, Limits {
  readonly kind: 'range';
  readonly label: Phrase;
}

/** An entry that the Settings dialog can show. */
export type Field = Toggle | Choice | Range;

export function toggle(key: string, label: Phrase, initial: boolean): Toggle {
  return { kind: 'toggle', key, label, initial, schema: v.boolean() };
}

export function choice<Value extends string>(
  key: string,
  label: Phrase,
  initial: NoInfer<Value>,
  choices: Readonly<Record<Value, Phrase>>,
): Choice<Value> {
  return { kind: 'choice', key, label, initial, choices, schema: v.picklist(keysOf(choices)) };
}

export function range(key: string, label: Phrase, initial: number, limits: Limits): Range {
  return { kind: 'range', key, label, initial, ...limits, schema: whole(limits.min, limits.max) };
}
