import { existsSync, readFileSync, renameSync } from 'node:fs';
import * as v from 'valibot';
import { decode } from '../read-input.ts';
import type { Writer } from './writer.ts';

/** Raised, with a migration, whenever a stored file changes shape. */
const FORMAT = 1;
const fileSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));

/** What could be used of a file, and whether that was all of it. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly intact: boolean;
}

export interface Disk {
  readonly writer: Writer;
  /** Told of each file that was damaged, or from a newer version, and has been moved out of the way. */
  readonly onSetAside: (path: string) => void;
}

/** Moves a file that cannot be used out of the way. If it will not move, it is never written to. */
export function setAside(disk: Disk, path: string): void {
  try {
    renameSync(path, `${path}.set-aside-${Date.now()}`);
    disk.onSetAside(path);
  } catch (error) {
    disk.writer.spare(path, error);
  }
}

/** A JSON file with a format version and a second copy. One that cannot be read whole is never overwritten. */
export class StoredFile {
  private readonly backup: string;

  constructor(
    private readonly disk: Disk,
    private readonly path: string,
  ) {
    this.backup = `${path}.bak`;
  }

  /** The usable parts of the file and then, unless it was intact, of the last good copy. */
  read<Value>(interpret: (fields: Record<string, unknown>) => Reading<Value>): {
    values: Value[];
    intact: boolean;
  } {
    const main = this.readCopy(this.path, interpret);
    const copies = main.intact ? [main] : [main, this.readCopy(this.backup, interpret)];
    return {
      values: copies.flatMap(({ value }) => (value === undefined ? [] : [value])),
      intact: main.intact,
    };
  }

  write(fields: object, indent?: number): void {
    const text = `${JSON.stringify({ format: FORMAT, ...fields }, undefined, indent)}\n`;
    this.disk.writer.replace(this.path, text);
    this.disk.writer.replace(this.backup, text);
  }

  private readCopy<Value>(path: string, interpret: (fields: Record<string, unknown>) => Reading<Value>) {
    let reading: Reading<Value> = { intact: false };
    if (!existsSync(path)) return reading;
    try {
      const { format: _, ...fields } = v.parse(fileSchema, decode(readFileSync(path)));
      reading = interpret(fields);
    } catch {
      // Unreadable, not JSON, or another format: nothing of it can be used.
    }
    if (!reading.intact) setAside(this.disk, path);
    return reading;
  }
}
