import { join, relative } from 'node:path';
import * as v from 'valibot';
import type { Game, GameId } from '../../src-core/play/game.ts';
import { formatReplay, REPLAY_EXTENSION } from '../../src-core/play/replay-file.ts';
import { tableSchema } from '../../src-core/profile/scores.ts';
import { type SchemaLookup, type ShelfName, SHELVES } from '../../src-core/profile/shelves.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { causeOf } from '../read-input.ts';
import { SavedGame } from './saved-game.ts';
import { Shelf } from './shelf.ts';
import { type Disk, StoredFile } from './stored-file.ts';
import { Writer } from './writer.ts';

const cannotSave = (cause: string) =>
  phrase(
    `无法保存到磁盘（${cause}）。可以继续玩，但退出后进度可能丢失。`,
    `Cannot save to disk (${cause}). You can play on, but progress may be lost when you exit.`,
  );

const wasSetAside = (file: string) =>
  phrase(
    `${file} 已损坏或来自更新的版本，已改名保留。若有完好的副本，已改用副本。`,
    `${file} was damaged or from a newer version, and has been set aside. The last good copy, if any, is in use.`,
  );

/** Everything in the user's data folder. docs/files.md describes it. */
export class Profile {
  readonly writer: Writer;
  readonly shelves: Readonly<Record<ShelfName, Shelf>>;
  private readonly disk: Disk;
  private readonly saves = new Map<GameId, SavedGame>();

  constructor(
    private readonly folder: string,
    warn: (message: Phrase) => void,
  ) {
    const told = new Set<string>();
    const warnOnce = (subject: string, message: (subject: string) => Phrase) => {
      if (!told.has(subject)) warn(message(subject));
      told.add(subject);
    };
    this.writer = new Writer((error) => warnOnce('', () => cannotSave(causeOf(error))));
    this.disk = {
      writer: this.writer,
      onSetAside: (path) => warnOnce(relative(folder, path).replace(/\.bak$/, ''), wasSetAside),
    };
    const open = (name: ShelfName) => this.openShelf(name, SHELVES[name]);
    this.shelves = { settings: open('settings'), scores: open('scores'), progress: open('progress') };
  }

  openShelf(name: string, schemaFor: SchemaLookup): Shelf {
    return new Shelf(new StoredFile(this.disk, join(this.folder, `${name}.json`)), schemaFor);
  }

  store(shelf: ShelfName, key: string, value: unknown): void {
    const ranked = () => {
      const table = this.shelves.scores.entries[key];
      return v.is(tableSchema, table) ? table.scores.map(({ id }) => id) : [];
    };
    const before = ranked();
    this.shelves[shelf].set(key, value);
    // A score that drops out of its top ten takes its replay with it.
    const after = ranked();
    for (const id of before) if (!after.includes(id)) this.writer.remove(this.replayPath(id));
  }

  savedGame(game: Game): SavedGame {
    const saved = this.saves.get(game.id) ?? new SavedGame(this.disk, join(this.folder, 'saves'), game);
    this.saves.set(game.id, saved);
    return saved;
  }

  keepReplay(game: Game, ranked: boolean): void {
    const { recording } = this.savedGame(game);
    if (!recording) return;
    const text = formatReplay(recording);
    for (const id of ranked ? [recording.id, game.id] : [game.id])
      this.writer.replace(this.replayPath(id), text);
  }

  replayPath(id: string): string {
    return join(this.folder, 'replays', `${id}.${REPLAY_EXTENSION}`);
  }
}
