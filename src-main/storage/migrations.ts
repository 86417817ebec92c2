import * as v from 'valibot';
import { findGame } from '../../src-core/games/index.ts';
import { type Fields, fieldsOf, type Migration } from '../../src-core/migration.ts';
import { snapshotFromFormat1 } from '../../src-core/play/recording.ts';
import { ranked, type Table, tableSchema } from '../../src-core/profile/scores.ts';
import { checksumOf } from './log.ts';

// The chain of each kind of file in the data folder. A step is never changed once it has been released.

/** An input of format 1 took about this many characters. */
const TYPICAL_INPUT = 45;

export const SAVES_MIGRATIONS: readonly Migration[] = [
  // Each game had one save, in the file that now names its latest mode. The log stays where it is.
  ({ checksum, logLength, snapshot: stored }) => {
    if (checksum !== checksumOf(stored)) throw new Error('The checksum is wrong');
    const old = fieldsOf(stored);
    const snapshot = snapshotFromFormat1(old, Number(logLength) * TYPICAL_INPUT);
    // No size was noted, so the log is read and checked this once.
    const logBytes = Number.MAX_SAFE_INTEGER;
    if (old.logged !== false) return { inherited: { snapshot, logLength, logBytes, tail: [logLength, []] } };
    const { version, state, elapsed } = old;
    const tail = [0, [[elapsed, { stored: { version, state, past: [] } }]]];
    const log = { part: 1, from: elapsed, size: 0 };
    return { inherited: { snapshot: { ...snapshot, log }, logLength: 1, logBytes, tail } };
  },
];

export const PROGRESS_MIGRATIONS: readonly Migration[] = [
  // A Daily that was cleared has been tried. Levels were put between the first 36, which had opened one another.
  (fields) => {
    const link = fieldsOf(fields.link);
    const days = [link.days].flat().filter((day) => typeof day === 'string');
    const won = Object.keys(fieldsOf(link.stars)).map(Number).filter(Number.isInteger);
    const reached = won.length > 0 && { link: { ...link, reached: Math.min(36, Math.max(...won) + 1) } };
    return { ...fields, ...reached, tried: days.map((day) => `link/daily/${day}`) };
  },
];

/** Files each row of a table under the mode that its replay was played in. A row with no replay stays. */
function refiled(key: string, table: Table, optionsOf: (id: string) => unknown): Fields {
  const game = findGame(key.split('/')[0]);
  const tables: Record<string, Table> = {};
  for (const row of table.scores) {
    const options = optionsOf(row.id);
    const mode = game && v.is(game.schemas.options, options) ? game.mode(options) : undefined;
    const home = game && mode ? `${game.id}/${mode.table}` : key;
    (tables[home] ??= { ...table, name: mode?.name ?? table.name, scores: [] }).scores.push(row);
  }
  return tables;
}

/** Gives an Adventure level's table the level's number on today's map. */
function renamed(key: string, table: Table): Table {
  const [game, level] = [findGame('link'), /^link\/adventure\/(\d+)$/.exec(key)?.[1]];
  if (!game || !level) return table;
  return {
    ...table,
    name: game.mode({ ...fieldsOf(game.defaults), mode: 'adventure', level: Number(level) }).name,
  };
}

/** Gives each row the work that its replay ends on, in a game that counts it. */
function withWork(key: string, table: Table, replayOf: (id: string) => Fields): Table {
  const game = findGame(key.split('/')[0]);
  const scores = table.scores.map((row) => {
    const { state } = replayOf(row.id);
    const work = game && v.is(game.schemas.state, state) ? game.status(state).work : undefined;
    return work === undefined ? row : { ...row, work };
  });
  return { ...table, scores };
}

/** `replayOf` reads the fields of a score's replay. */
export const scoresMigrations = (replayOf: (id: string) => Fields): readonly Migration[] => [
  // Assisted rows go below the others, levels have new numbers, Marathon gets a table for each starting level, and
  // Minesweeper's rows their 3BV.
  ({ 'blocks/marathon': marathon, ...others }) => {
    const sound = (table: unknown) => v.is(tableSchema, table);
    const marathons = sound(marathon)
      ? refiled('blocks/marathon', marathon, (id) => replayOf(id).options)
      : marathon !== undefined && { 'blocks/marathon': marathon };
    const tables = Object.entries({ ...others, ...marathons });
    return Object.fromEntries(
      tables.map(([key, table]) => [
        key,
        sound(table) ? ranked(withWork(key, renamed(key, table), replayOf)) : table,
      ]),
    );
  },
];

/** The shortcuts that Restore defaults wrote in format 1, when they went by place. */
const DEFAULTS_BY_PLACE: Fields = {
  'key.new': 'Ctrl+KeyN,F2',
  'key.modes': 'Ctrl+KeyM',
  'key.restart': 'Ctrl+KeyR',
  'key.undo': 'Ctrl+KeyZ',
  'key.redo': 'Ctrl+KeyY,Ctrl+Shift+KeyZ',
  'key.rewind': 'Ctrl+KeyB',
  'key.open': 'Ctrl+KeyO',
  'key.save-board': 'Ctrl+KeyS',
  'key.save-replay': 'Ctrl+Shift+KeyS',
  'key.watch': 'Ctrl+KeyL',
  'key.scores': 'Ctrl+KeyH',
  'key.exit': 'Ctrl+KeyQ',
  'key.settings': 'Ctrl+Comma',
  'key.keys': 'Ctrl+KeyK',
};

export const SETTINGS_MIGRATIONS: readonly Migration[] = [
  // Those now go by the letters on the caps. A chord that the player chose stays on its key.
  (fields) =>
    Object.fromEntries(
      Object.entries(fields).filter(
        ([key, value]) => !Array.isArray(value) || value.join() !== DEFAULTS_BY_PLACE[key],
      ),
    ),
];
