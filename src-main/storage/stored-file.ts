import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { type Fields, latestFormat, migrate, type Migration } from '../../src-core/migration.ts';
import { whole } from '../../src-core/schema.ts';
import { decode } from '../read-input.ts';
import type { Disk } from './disk.ts';

const fileSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: whole(1) }));

/** A kind of file. Its format number is one more than the number of its migrations. */
export interface FileKind<Value> {
  /** One that throws has found the file damaged. */
  readonly migrations: readonly Migration[];
  /** Undefined unless the fields are sound throughout. */
  check(fields: Fields): Value | undefined;
  /** The best that can be made of a damaged file and its backup. Without this, it is the backup or nothing. */
  mend?(fields: Fields, backup: Fields): Value;
  /** Whether something inside, which has a version of its own, is newer than this program. */
  holdsNewer?(fields: Fields): boolean;
}

type Copy<Value> =
  | { readonly is: 'missing' | 'unreadable' | 'newer' }
  | { readonly is: 'damaged'; readonly fields: Fields }
  | {
      readonly is: 'sound';
      readonly fields: Fields;
      readonly value: Value;
      readonly text: string;
      readonly old: boolean;
    };

/**
 * A JSON file with a format number and a backup. The backup is the last copy that was read back from the disk and
 * found sound, so it also keeps an older format until its migration is safely written.
 */
export class StoredFile<Value> {
  /** The file is from a newer version, or could not be read: it is never written to. */
  locked = false;
  private readonly backupPath: string;
  private readonly disk: Disk;
  private readonly path: string;
  private readonly kind: FileKind<Value>;

  constructor(disk: Disk, path: string, kind: FileKind<Value>) {
    this.disk = disk;
    this.path = path;
    this.kind = kind;
    this.backupPath = `${path}.bak`;
  }

  /** `stale` says that the value was migrated or mended, and should be written. */
  load(): { value?: Value; stale: boolean } {
    const { disk, path, kind } = this;
    const main = this.read(path);
    if (main.is === 'sound') {
      disk.backUpSoon(this.backUp);
      return { value: main.value, stale: main.old };
    }
    const backup = main.is === 'newer' ? main : this.read(this.backupPath);
    if (main.is === 'missing' && backup.is === 'missing') return { stale: false };
    const fieldsIn = (copy: Copy<Value>) => ('fields' in copy ? copy.fields : {});
    const value =
      kind.mend?.(fieldsIn(main), fieldsIn(backup)) ?? (backup.is === 'sound' ? backup.value : undefined);
    if (backup.is === 'newer' || main.is === 'unreadable') {
      this.locked = true;
      disk.tell(backup.is === 'newer' ? 'newer' : 'unreadable', path);
      return { value, stale: false };
    }
    const damaged = [
      ...(main.is === 'damaged' ? [path] : []),
      ...(backup.is === 'damaged' ? [this.backupPath] : []),
    ];
    if (damaged.length > 0) disk.tell('damaged', path);
    this.locked = !damaged.every((copy) => disk.setAside(copy));
    if (value === undefined && !this.locked) for (const copy of damaged) disk.writer.remove(copy);
    return { value, stale: value !== undefined };
  }

  write(fields: object, indent?: number): void {
    if (this.locked) return;
    const text = JSON.stringify({ format: latestFormat(this.kind.migrations), ...fields }, undefined, indent);
    this.disk.writer.replace(this.path, `${text}\n`);
    this.disk.backUpSoon(this.backUp);
  }

  /** Brings the backup up to date, and mends it if it is damaged. Call when no write is under way. */
  readonly backUp = (): void => {
    const main = this.read(this.path);
    if (main.is !== 'sound' || this.locked) return;
    const backup = this.read(this.backupPath);
    if (backup.is === 'newer' || backup.is === 'unreadable') return;
    if (backup.is !== 'sound' || backup.text !== main.text)
      this.disk.writer.replace(this.backupPath, main.text);
  };

  private read(path: string): Copy<Value> {
    const { kind } = this;
    let text;
    try {
      text = decode(readFileSync(path));
    } catch {
      return { is: existsSync(path) ? 'unreadable' : 'missing' };
    }
    try {
      const { format, ...stored } = v.parse(fileSchema, text);
      const latest = latestFormat(kind.migrations);
      if (format > latest || kind.holdsNewer?.(stored)) return { is: 'newer' };
      const fields = migrate(stored, format, kind.migrations, undefined);
      const value = kind.check(fields);
      return value === undefined
        ? { is: 'damaged', fields }
        : { is: 'sound', fields, value, text, old: format < latest };
    } catch {
      return { is: 'damaged', fields: {} };
    }
  }
}
