import * as v from 'valibot';
import type { Fields, Migration } from '../../src-core/migration.ts';
import type { Entries } from '../../src-core/profile/entry.ts';
import type { SchemaLookup } from '../../src-core/profile/stores.ts';
import type { Schema } from '../../src-core/schema.ts';
import type { Disk } from './disk.ts';
import { StoredFile } from './stored-file.ts';

export interface StoreKind {
  readonly schemaFor: SchemaLookup;
  readonly migrations?: readonly Migration[];
  /** Makes one value of a damaged one and its backup. Without this, a sound backup is taken whole. */
  readonly mend?: (value: unknown, backup: unknown) => unknown;
}

/** More faults than this in one value are not a slip. */
const MOST_FAULTS = 100;

/** A value less the items that do not fit: for each fault, the smallest part that it can do without. */
function pruned(schema: Schema<unknown>, damaged: unknown): unknown {
  const value = structuredClone(damaged);
  for (let faults = 0; faults < MOST_FAULTS; faults++) {
    const { issues } = v.safeParse(schema, value, { abortEarly: true });
    if (!issues) return value;
    const part = issues[0].path?.findLast((step) => step.value !== undefined);
    if (part?.type === 'array') (part.input as unknown[]).splice(part.key, 1);
    else if (part?.type === 'object') Reflect.deleteProperty(part.input, part.key);
    else break;
  }
  return undefined;
}

/** A file of keyed values. Damage costs only the values that it touches, and of those only what the backup lacks. */
export class Store {
  entries: Entries;
  private readonly file: StoredFile<Entries>;
  private readonly kind: StoreKind;

  constructor(disk: Disk, name: string, kind: StoreKind) {
    this.kind = kind;
    this.file = new StoredFile(disk, disk.path(`${name}.json`), {
      migrations: kind.migrations ?? [],
      check: (fields) =>
        Object.keys(fields).every((key) => this.fits(key, fields[key])) ? fields : undefined,
      mend: (fields, backup) => this.mend(fields, backup),
    });
    const { value = {}, stale } = this.file.load();
    this.entries = value;
    if (stale) this.save();
  }

  get locked(): boolean {
    return this.file.locked;
  }

  /** Throws unless the key is known and the value fits it. */
  set(key: string, value: unknown): void {
    this.entries = { ...this.entries, [key]: v.parse(this.kind.schemaFor(key) ?? v.never(), value) };
    this.save();
  }

  /** A key that this version does not know is kept for the version that does. */
  private schemaOf(key: string): Schema<unknown> {
    return this.kind.schemaFor(key) ?? v.unknown();
  }

  private fits(key: string, value: unknown): boolean {
    return value !== undefined && v.is(this.schemaOf(key), value);
  }

  private mend(fields: Fields, backup: Fields): Entries {
    const mended = (key: string) => {
      const [value, earlier] = [fields[key], backup[key]];
      if (this.fits(key, value)) return value;
      if (this.kind.mend) return this.kind.mend(value, earlier);
      return this.fits(key, earlier) ? earlier : pruned(this.schemaOf(key), value ?? earlier);
    };
    const all = Object.keys({ ...backup, ...fields }).map((key) => [key, mended(key)] as const);
    return Object.fromEntries(all.filter(([key, value]) => this.fits(key, value)));
  }

  private save(): void {
    this.file.write(this.entries, 2);
  }
}
