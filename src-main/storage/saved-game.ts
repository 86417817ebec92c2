import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import type { Game } from '../../src-core/play/game.ts';
import type { Logged } from '../../src-core/play/position.ts';
import {
  inputsSchema,
  type Recording,
  type Snapshot,
  snapshotSchema,
} from '../../src-core/play/recording.ts';
import { type Schema, whole } from '../../src-core/schema.ts';
import { type Disk, setAside, StoredFile } from './stored-file.ts';

/** An edited state or input can fit its schema and still be one that the rules could never reach. */
const checksumOf = (value: unknown) => crc32(JSON.stringify(value));

/**
 * One game's save: a snapshot that is replaced, and a log of inputs that only grows. Each line of the log says
 * where its inputs belong, so a line that was torn, or written after the last snapshot, does no harm.
 */
export class SavedGame {
  private snapshot?: Snapshot;
  private inputs: Logged<unknown>[] = [];
  private readonly file: StoredFile;
  private readonly schemas: { snapshot: Schema<Snapshot>; inputs: Schema<Logged<unknown>[]> };

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly game: Game,
  ) {
    this.file = new StoredFile(disk, join(folder, `${game.id}.json`));
    this.schemas = { snapshot: snapshotSchema(game), inputs: inputsSchema(game) };
    const schema = v.object({ snapshot: this.schemas.snapshot, logLength: whole() });
    const { values } = this.file.read((fields) =>
      fields.checksum === checksumOf(fields.snapshot)
        ? { value: v.parse(schema, fields), intact: true }
        : { intact: false },
    );
    const saved = values.at(0);
    if (!saved) return;
    const inputs = this.readLog(saved.snapshot.id, saved.logLength);
    this.snapshot = inputs ? saved.snapshot : { ...saved.snapshot, logged: false };
    this.inputs = inputs ?? [];
  }

  get recording(): Recording | undefined {
    return this.snapshot && { ...this.snapshot, inputs: this.inputs };
  }

  /** Throws unless the snapshot and the inputs fit the game. `added` continue the log from index `from`. */
  save(unchecked: unknown, from: number, added: unknown): void {
    const snapshot = v.parse(this.schemas.snapshot, unchecked);
    const inputs = v.parse(this.schemas.inputs, added);
    const previous = this.snapshot;
    this.snapshot = snapshot;
    splice(this.inputs, from, inputs);
    if (inputs.length > 0)
      this.disk.writer.append(
        this.logPath(snapshot.id),
        `\n${JSON.stringify([from, inputs, checksumOf(inputs)])}`,
      );
    this.file.write({ checksum: checksumOf(snapshot), logLength: this.inputs.length, snapshot });
    if (previous && previous.id !== snapshot.id) this.disk.writer.remove(this.logPath(previous.id));
  }

  private logPath(id: string): string {
    return join(this.folder, `${this.game.id}-${id}.log`);
  }

  /** The first `length` inputs, or undefined if the log no longer holds them. */
  private readLog(id: string, length: number): Logged<unknown>[] | undefined {
    const lineSchema = v.pipe(
      v.string(),
      v.parseJson(),
      v.strictTuple([whole(), this.schemas.inputs, whole()]),
    );
    const inputs: Logged<unknown>[] = [];
    try {
      for (const text of readFileSync(this.logPath(id), 'utf8').split('\n')) {
        const line = v.safeParse(lineSchema, text);
        if (!line.success) continue;
        const [from, added, checksum] = line.output;
        if (from <= inputs.length && checksum === checksumOf(added)) splice(inputs, from, added);
      }
    } catch {
      // A missing log is as short as an empty one.
    }
    if (inputs.length >= length) return inputs.slice(0, length);
    if (existsSync(this.logPath(id))) setAside(this.disk, this.logPath(id));
    return undefined;
  }
}

function splice<T>(list: T[], from: number, items: readonly T[]): void {
  list.length = Math.min(list.length, from);
  for (const item of items) list.push(item);
}
