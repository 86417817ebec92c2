import * as v from 'valibot';
import { type Fields, fieldsOf } from '../../src-core/migration.ts';
import { type Game, versionOf } from '../../src-core/play/game.ts';
import { type Logged, passTime } from '../../src-core/play/position.ts';
import {
  inputsSchema,
  type Recording,
  type Snapshot,
  snapshotSchema,
  storedEntry,
} from '../../src-core/play/recording.ts';
import { type Schema, whole } from '../../src-core/schema.ts';
import type { Disk } from './disk.ts';
import { addLine, checksumOf, formatLine, type Line, readLog, sizeOfLog } from './log.ts';
import { StoredFile } from './stored-file.ts';
import { readTimeNote, writeTimeNote } from './time-note.ts';

export interface Save {
  readonly snapshot: Snapshot;
  readonly logLength: number;
  /** A log that is smaller than this has been damaged, which can be told without reading it. */
  readonly logBytes: number;
  /** The log's last line again, since the end of a file is what a power cut tears. */
  readonly tail: Line;
}

export const saveSchema = (game: Game): Schema<Save> =>
  v.object({
    snapshot: snapshotSchema(game),
    logLength: whole(),
    logBytes: whole(),
    tail: v.strictTuple([whole(), inputsSchema(game)]),
  });

const sameLog = (a: Snapshot, b: Snapshot) => a.id === b.id && a.log.part === b.log.part;

const stampOf = ({ snapshot: { id, log, elapsed }, logLength }: Save) => [id, log.part, logLength, elapsed];

/** One mode's game: a snapshot that is replaced, and a log that is read only when the inputs are asked for. */
export class SavedGame {
  private save?: Save;
  /** The save as it was opened, for as long as its log has not been read. */
  private unread?: Save;
  /** The inputs after those of `unread`. */
  private inputs: Logged<unknown>[] = [];
  /** How far the clock has run, if that is further than the snapshot. */
  private clock = 0;
  private readonly notePath: string;
  private readonly file: StoredFile<Save>;
  private readonly inputsSchema: Schema<Logged<unknown>[]>;
  private readonly disk: Disk;
  private readonly game: Game;

  constructor(disk: Disk, game: Game, mode: string) {
    this.disk = disk;
    this.game = game;
    this.inputsSchema = inputsSchema(game);
    this.notePath = disk.path('saves', `${game.id}.${mode}.time`);
    this.file = new StoredFile(disk, disk.path('saves', `${game.id}.${mode}.json`), {
      migrations: [],
      holdsNewer: ({ snapshot }) => Number(fieldsOf(snapshot).version) > versionOf(game),
      check: ({ checksum, ...fields }: Fields) =>
        checksum === checksumOf(fields) ? v.parse(saveSchema(game), fields) : undefined,
    });
    const { value, stale } = this.file.load();
    if (!value) return;
    const clock = readTimeNote(this.notePath, stampOf(value));
    this.open(value, stale);
    this.clock = clock;
  }

  get snapshot(): Snapshot | undefined {
    const snapshot = this.save?.snapshot;
    if (!snapshot || this.clock <= snapshot.elapsed) return snapshot;
    const { state, elapsed } = passTime(this.game, snapshot, this.clock - snapshot.elapsed).position;
    return { ...snapshot, state, elapsed };
  }

  recording(): Recording | undefined {
    this.readEarlier();
    const { snapshot } = this;
    return snapshot && { ...snapshot, inputs: [...this.inputs] };
  }

  /** Takes over a save whose log is on the disk already. */
  open(save: Save, stale: boolean): void {
    const logBytes = sizeOfLog(this.logPath(save.snapshot));
    this.unread = save;
    this.clock = 0;
    this.inputs = [];
    this.save = { ...save, logBytes };
    if (logBytes < save.logBytes) this.readEarlier();
    if (stale) this.write(this.save);
  }

  /** Throws unless the inputs fit the game. They continue the log, or begin the snapshot's new one. */
  update(snapshot: Snapshot, added: unknown): void {
    const inputs = v.parse(this.inputsSchema, added);
    const before = this.save;
    this.clock = 0;
    const continued = before && sameLog(before.snapshot, snapshot) ? before : undefined;
    if (!continued) [this.unread, this.inputs] = [undefined, []];
    let { logLength = 0, logBytes = 0, tail = [0, []] } = continued ?? {};
    if (inputs.length > 0) {
      tail = [logLength, inputs];
      const line = formatLine(tail);
      if (!this.file.locked) this.disk.writer.append(this.logPath(snapshot), line);
      addLine(this.inputs, [this.inputs.length, inputs]);
      logLength += inputs.length;
      logBytes += line.length;
    }
    this.write({ snapshot, logLength, logBytes, tail });
    if (before && !continued) this.retire(before.snapshot);
  }

  /** Nothing has happened since the last update but that the clock has run on to `elapsed`. */
  noteTime(elapsed: number): void {
    if (!this.save) return;
    this.clock = elapsed;
    try {
      if (!this.file.locked) writeTimeNote(this.notePath, stampOf(this.save), elapsed);
    } catch {
      // The usual way tries again, and tells the player if it fails too.
      this.update(this.snapshot ?? this.save.snapshot, []);
    }
  }

  private write(save: Save): void {
    this.save = save;
    this.file.write({ checksum: checksumOf(save), ...save });
  }

  /** The old log goes only when neither the file nor its backup needs it. */
  private retire(old: Snapshot): void {
    const { writer } = this.disk;
    if (this.file.locked) return;
    writer.afterwards(() => {
      this.file.backUp();
      writer.remove(this.logPath(old));
    });
  }

  private logPath({ id, log: { part } }: Snapshot): string {
    return this.disk.path('saves', `${this.game.id}-${id}${part === 0 ? '' : `.${part}`}.log`);
  }

  /** A damaged log keeps its sound lines, and goes on from the position of the snapshot. */
  private readEarlier(): void {
    const { unread, save, disk } = this;
    if (!unread || !save) return;
    const path = this.logPath(unread.snapshot);
    const found = readLog(path, this.inputsSchema);
    const intact = found.length >= unread.logLength;
    if (!intact) addLine(found, unread.tail);
    const lost = found.length < unread.logLength;
    const earlier = lost ? [...found, storedEntry(unread.snapshot)] : found.slice(0, unread.logLength);
    this.inputs = [...earlier, ...this.inputs];
    this.unread = undefined;
    if (lost) disk.tell('log', path);
    if (intact || this.file.locked) return;

    if (lost) disk.setAside(path);
    const text = formatLine([0, this.inputs]);
    disk.writer.replace(path, text);
    const logLength = this.inputs.length;
    this.write({ snapshot: save.snapshot, logLength, logBytes: text.length, tail: [logLength, []] });
  }
}
