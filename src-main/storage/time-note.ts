import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs';
import * as v from 'valibot';
import { whole } from '../../src-core/schema.ts';
import { checksumOf } from './log.ts';

// While nothing but time passes, a game's snapshot is not written again: a note beside it says how far the clock has
// run. It is one small write over the last, which a kill cannot tear. A power cut can, and then costs only that time.

const WIDTH = 48;
const noteSchema = v.pipe(v.string(), v.parseJson(), v.strictTuple([whole(), whole()]));

/** `after` tells the snapshot that the note belongs to from every other. */
export function writeTimeNote(path: string, after: unknown, elapsed: number): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT);
  try {
    writeSync(file, JSON.stringify([elapsed, checksumOf([after, elapsed])]).padEnd(WIDTH));
  } finally {
    closeSync(file);
  }
}

/** 0 if there is no sound note for that snapshot. */
export function readTimeNote(path: string, after: unknown): number {
  try {
    const [elapsed, checksum] = v.parse(noteSchema, readFileSync(path, 'utf8'));
    return checksum === checksumOf([after, elapsed]) ? elapsed : 0;
  } catch {
    return 0;
  }
}
