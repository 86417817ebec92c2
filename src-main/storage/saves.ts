import * as v from 'valibot';
import type { Game } from '../../src-core/play/game.ts';
import { idSchema, type Snapshot, snapshotSchema } from '../../src-core/play/recording.ts';
import type { Schema } from '../../src-core/schema.ts';
import type { Disk } from './disk.ts';
import { SAVES_MIGRATIONS } from './migrations.ts';
import { type Save, SavedGame, saveSchema } from './saved-game.ts';
import { StoredFile } from './stored-file.ts';

interface Latest {
  readonly mode?: string;
  /** A save that an older format kept in this file. */
  readonly inherited?: Save;
}

/** A game's saves, one for each mode, and the file that says which was played last. */
export class Saves {
  private latest?: string;
  private readonly modes = new Map<string, SavedGame>();
  private readonly file: StoredFile<Latest>;
  private readonly schema: Schema<Snapshot>;
  private readonly disk: Disk;
  private readonly game: Game;

  constructor(disk: Disk, game: Game) {
    this.disk = disk;
    this.game = game;
    this.schema = snapshotSchema(game);
    const latest = v.object({ mode: v.optional(idSchema), inherited: v.optional(saveSchema(game)) });
    this.file = new StoredFile(disk, disk.path('saves', `${game.id}.json`), {
      migrations: SAVES_MIGRATIONS,
      check: (fields) => v.parse(latest, fields),
    });
    const { value: { mode, inherited } = {}, stale } = this.file.load();
    this.latest = inherited ? game.mode(inherited.snapshot.options).id : mode;
    const saved = this.of();
    if (inherited && saved?.snapshot?.id !== inherited.snapshot.id) saved?.open(inherited, true);
    if (stale) disk.writer.afterwards(() => this.file.write({ mode: this.latest }));
  }

  /** Without a mode, the one that was played last. */
  of(mode = this.latest): SavedGame | undefined {
    return mode === undefined ? undefined : this.slot(mode);
  }

  /** Throws unless the snapshot and the inputs fit the game. `onLogClosed` is called before a long log gives way. */
  save(unchecked: unknown, inputs: unknown, onLogClosed?: (mode: string) => void): void {
    const snapshot = v.parse(this.schema, unchecked);
    const mode = this.game.mode(snapshot.options).id;
    const saved = this.slot(mode);
    const before = saved.snapshot;
    if (before?.id === snapshot.id && snapshot.log.from > before.log.from) onLogClosed?.(mode);
    saved.update(snapshot, inputs);
    if (mode !== this.latest) this.file.write({ mode });
    this.latest = mode;
  }

  private slot(mode: string): SavedGame {
    const saved = this.modes.get(mode) ?? new SavedGame(this.disk, this.game, mode);
    this.modes.set(mode, saved);
    return saved;
  }
}
