import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { GAMES } from '../../src-core/games/index.ts';
import { fieldsOf } from '../../src-core/migration.ts';
import type { Game } from '../../src-core/play/game.ts';
import { formatReplay, isNewerReplay, REPLAY_EXTENSION } from '../../src-core/play/replay-file.ts';
import { valueOf } from '../../src-core/profile/entry.ts';
import { mendTable, type Tables, tableSchema } from '../../src-core/profile/scores.ts';
import { STATISTICS, statisticsFrom } from '../../src-core/profile/statistics.ts';
import { type StoreName, STORES } from '../../src-core/profile/stores.ts';
import type { Phrase } from '../../src-core/text.ts';
import { Disk } from './disk.ts';
import { PROGRESS_MIGRATIONS, scoresMigrations, SETTINGS_MIGRATIONS } from './migrations.ts';
import { Pictures } from './pictures.ts';
import { Saves } from './saves.ts';
import { Store } from './store.ts';

type Stores = Readonly<Record<StoreName, Store>>;

const jsonSchema = v.pipe(v.string(), v.parseJson());

/** Everything in the user's data folder. docs/files.md describes it. */
export class Profile {
  readonly disk: Disk;
  readonly pictures: Pictures;
  readonly settings: Store;
  private opened?: Stores;
  private readonly saves = new Map<Game, Saves>();
  /** Whether each game's last replay is one that a newer version wrote. */
  private readonly newerReplays = new Map<Game, boolean>();

  constructor(folder: string, warn: (message: Phrase) => void) {
    const disk = (this.disk = new Disk(folder, warn));
    this.pictures = new Pictures(disk);
    this.settings = new Store(disk, 'settings', {
      schemaFor: STORES.settings,
      migrations: SETTINGS_MIGRATIONS,
    });
  }

  /** Opened at first use: scores and progress grow with the years, and the window does not wait for them. */
  stores(): Stores {
    if (this.opened) return this.opened;
    const { disk, settings } = this;
    const replayOf = (id: string) => fieldsOf(v.safeParse(jsonSchema, this.readReplay(id)).output);
    this.opened = {
      settings,
      scores: new Store(disk, 'scores', {
        schemaFor: STORES.scores,
        migrations: scoresMigrations(replayOf),
        mend: mendTable,
      }),
      progress: new Store(disk, 'progress', { schemaFor: STORES.progress, migrations: PROGRESS_MIGRATIONS }),
    };
    this.beginStatistics();
    return this.opened;
  }

  store(store: StoreName, key: string, value: unknown): void {
    const { scores } = this.stores();
    const ranked = () => {
      const table = scores.entries[key];
      return v.is(tableSchema, table) && !scores.locked ? table.scores.map(({ id }) => id) : [];
    };
    const before = ranked();
    this.stores()[store].set(key, value);
    // A score that drops out of its table takes its replay with it.
    const after = ranked();
    for (const id of before) if (!after.includes(id)) this.disk.writer.remove(this.replayPath(id));
  }

  savesOf(game: Game): Saves {
    const saves = this.saves.get(game) ?? new Saves(this.disk, game);
    this.saves.set(game, saves);
    return saves;
  }

  saveGame(game: Game, snapshot: unknown, inputs: unknown): void {
    this.savesOf(game).save(snapshot, inputs, (mode) => this.keepReplay(game, mode, false));
  }

  keepReplay(game: Game, mode: string, ranked: boolean): void {
    const recording = this.savesOf(game).of(mode)?.recording();
    if (!recording) return;
    const text = formatReplay(recording);
    if (ranked && !this.stores().scores.locked) this.disk.writer.replace(this.replayPath(recording.id), text);
    const newer = this.newerReplays.get(game) ?? isNewerReplay(game, this.readReplay(game.id).slice(0, 400));
    this.newerReplays.set(game, newer);
    if (newer) this.disk.tell('newer', this.replayPath(game.id));
    else this.disk.writer.replace(this.replayPath(game.id), text);
  }

  replayPath(id: string): string {
    return this.disk.path('replays', `${id}.${REPLAY_EXTENSION}`);
  }

  hasReplay(id: string): boolean {
    return existsSync(this.replayPath(id));
  }

  /** Scores that are older than any statistics are their beginning. */
  private beginStatistics(): void {
    const { scores, progress } = this.stores();
    if (STATISTICS.key in progress.entries || Object.keys(scores.entries).length === 0) return;
    const cleared = GAMES.flatMap(
      ({ id, progress: own }) =>
        own?.cleared?.(valueOf(progress.entries, own)).map((table) => `${id}/${table}`) ?? [],
    );
    const tables = Object.fromEntries(
      Object.entries(scores.entries).filter(([, table]) => v.is(tableSchema, table)),
    );
    progress.set(STATISTICS.key, statisticsFrom(tables as Tables, cleared));
  }

  /** Empty if there is none to be read. */
  private readReplay(id: string): string {
    try {
      return readFileSync(this.replayPath(id), 'utf8');
    } catch {
      return '';
    }
  }
}
