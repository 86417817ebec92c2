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
  // A Daily that was cleared has been tried.
  (fields) => {
    const days = [fieldsOf(fields.link).days].flat().filter((day) => typeof day === 'string');
    return { ...fields, tried: days.map((day) => `link/daily/${day}`) };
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

/** `optionsOf` reads the options in a score's replay. */
export const scoresMigrations = (optionsOf: (id: string) => unknown): readonly Migration[] => [
  // Assisted rows go below the others, and Marathon gets a table for each starting level.
  ({ 'blocks/marathon': marathon, ...others }) => {
    const sound = (table: unknown) => v.is(tableSchema, table);
    const marathons = sound(marathon)
      ? refiled('blocks/marathon', marathon, optionsOf)
      : marathon !== undefined && { 'blocks/marathon': marathon };
    const tables = Object.entries({ ...others, ...marathons });
    return Object.fromEntries(tables.map(([key, table]) => [key, sound(table) ? ranked(table) : table]));
  },
];
