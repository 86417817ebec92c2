import * as v from 'valibot';
import type { Entries } from '../../src-core/profile/entry.ts';
import type { SchemaLookup } from '../../src-core/profile/shelves.ts';
import type { StoredFile } from './stored-file.ts';

/** A file of keyed values. A bad value falls back to the last good copy's, and the others stand. */
export class Shelf {
  entries: Entries;

  constructor(
    private readonly file: StoredFile,
    private readonly schemaFor: SchemaLookup,
  ) {
    const { values, intact } = file.read((fields) => {
      const all = Object.entries(fields);
      // A key that this version does not know is kept for the version that does.
      const good = all.filter(([key, value]) => v.is(schemaFor(key) ?? v.unknown(), value));
      return { value: good, intact: good.length === all.length };
    });
    this.entries = Object.fromEntries(values.toReversed().flat());
    if (!intact && values.length > 0) this.save();
  }

  /** Throws unless the key is known and the value fits it. */
  set(key: string, value: unknown): void {
    this.entries = { ...this.entries, [key]: v.parse(this.schemaFor(key) ?? v.never(), value) };
    this.save();
  }

  private save(): void {
    this.file.write(this.entries, 2);
  }
}
