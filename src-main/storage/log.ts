import { readFileSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import type { Logged } from '../../src-core/play/position.ts';
import { type Schema, whole } from '../../src-core/schema.ts';

// A log of inputs on disk only grows. Each line says where its inputs belong, so a line that was torn, or that was
// written after the last snapshot, does no harm.

export type Line = readonly [from: number, inputs: readonly Logged<unknown>[]];

/** An edited state or input can fit its schema and still be one that the rules could never reach. */
export const checksumOf = (value: unknown) => crc32(JSON.stringify(value));

export const formatLine = ([from, inputs]: Line) => `\n${JSON.stringify([from, inputs, checksumOf(inputs)])}`;

/** Puts a line's inputs in their place, unless some before them are missing. */
export function addLine(all: Logged<unknown>[], [from, inputs]: Line): void {
  if (from > all.length) return;
  all.length = from;
  for (const input of inputs) all.push(input);
}

const lineSchema = v.pipe(v.string(), v.parseJson(), v.strictTuple([whole(), v.unknown(), whole()]));

/** The inputs before the first that is damaged. A missing log is as short as an empty one. */
export function readLog(path: string, schema: Schema<Logged<unknown>[]>): Logged<unknown>[] {
  const all: Logged<unknown>[] = [];
  for (const text of sizeOfLog(path) > 0 ? readFileSync(path, 'utf8').split('\n') : []) {
    const line = v.safeParse(lineSchema, text);
    if (!line.success || line.output[2] !== checksumOf(line.output[1])) continue;
    const inputs = v.safeParse(schema, line.output[1]);
    if (inputs.success) addLine(all, [line.output[0], inputs.output]);
  }
  return all;
}

export function sizeOfLog(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}
