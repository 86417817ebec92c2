import * as v from 'valibot';
import { type Fields, fieldsOf, migrate } from '../migration.ts';
import { seedSchema } from '../random.ts';
import { type Schema, whole } from '../schema.ts';
import { type Game, isOver, type Mark, MARKS, versionOf } from './game.ts';
import { isStored, type Logged } from './position.ts';

/** Where a game stands. It stays small however long the game goes on. */
export interface Snapshot<Options = unknown, State = unknown> {
  /** The run's: it lasts through Restart, and names the run's one row among the scores. */
  readonly id: string;
  readonly game: string;
  /** The version of the game that `state` is written for. */
  readonly version: number;
  readonly options: Options;
  readonly seed: number;
  readonly state: State;
  readonly elapsed: number;
  readonly marks: readonly Mark[];
  /** The run's present log: how many it had before, the time that it begins at, and its size as JSON. */
  readonly log: { readonly part: number; readonly from: number; readonly size: number };
}

/** A snapshot and the inputs that led to it: a saved game and a replay alike. */
export interface Recording<Options = unknown, State = unknown, Action = unknown> extends Snapshot<
  Options,
  State
> {
  readonly inputs: readonly Logged<Action, State>[];
}

/** Whether the player would lose anything if the game were thrown away. */
export function isInProgress(game: Game, { state, elapsed }: Pick<Snapshot, 'state' | 'elapsed'>): boolean {
  const { phase, unbegun } = game.status(state);
  return !isOver(phase) && !unbegun && (phase !== 'ready' || elapsed > 0);
}

/** An entry for a log that is to go on from a snapshot. */
export const storedEntry = <State>(
  { version, state, elapsed }: Pick<Snapshot<unknown, State>, 'version' | 'state' | 'elapsed'>,
  past: readonly State[] = [],
): Logged<never, State> => [elapsed, { stored: { version, state, past } }];

/** Ids name files, so they hold nothing that means something in a path. */
export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));

/** Brings the states of an older version of the game up to date, and then checks `entries`. */
function versioned<Entries extends v.ObjectEntries>(game: Game, entries: Entries) {
  const latest = versionOf(game);
  return v.pipe(
    v.looseObject({ version: whole(1, latest) }),
    v.transform((fields): unknown => {
      const upgrade = (state: unknown) =>
        migrate(fieldsOf(state), fields.version, game.migrations, undefined);
      const past = Array.isArray(fields.past) ? fields.past.map(upgrade) : undefined;
      return { ...fields, version: latest, state: upgrade(fields.state), past };
    }),
    v.object({ version: whole(), state: game.schemas.state, ...entries }),
  );
}

export const snapshotSchema = (game: Game): Schema<Snapshot> =>
  versioned(game, {
    id: idSchema,
    game: v.literal(game.id),
    options: game.schemas.options,
    seed: seedSchema,
    elapsed: whole(),
    marks: v.array(v.picklist(MARKS)),
    log: v.object({ part: whole(), from: whole(), size: whole() }),
  });

export function inputsSchema(game: Game): Schema<Logged<unknown>[]> {
  const stored = v.object({ stored: versioned(game, { past: v.array(game.schemas.state) }) });
  const step = v.picklist(['undo', 'redo']);
  const input = v.lazy((value) =>
    isStored(value) ? stored : value === 'undo' || value === 'redo' ? step : game.schemas.action,
  );
  return v.array(v.strictTuple([whole(), input]));
}

/** Format 1 had one log for each game, and did not note its size. */
export const snapshotFromFormat1 = (fields: Fields, size: number): Fields => ({
  ...fields,
  log: { part: 0, from: 0, size },
});
