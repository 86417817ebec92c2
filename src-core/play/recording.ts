import * as v from 'valibot';
import { seedSchema } from '../random.ts';
import { type Schema, whole } from '../schema.ts';
import { type Game, type GameId, type Mark, MARKS } from './game.ts';
import type { Logged } from './position.ts';

/** Where a game stands. It stays small however long the game goes on. */
export interface Snapshot<Options = unknown, State = unknown> {
  readonly id: string;
  readonly game: GameId;
  /** The version of the rules that the game began under. */
  readonly version: number;
  readonly options: Options;
  readonly seed: number;
  readonly state: State;
  readonly elapsed: number;
  readonly marks: readonly Mark[];
  /** False once the log of inputs has been lost. The game goes on, but cannot be played back. */
  readonly logged: boolean;
}

/** A snapshot and the inputs that led to it: a saved game and a replay alike. */
export interface Recording<Options = unknown, State = unknown, Action = unknown> extends Snapshot<
  Options,
  State
> {
  readonly inputs: readonly Logged<Action>[];
}

/** Ids name files, so they hold nothing that means something in a path. */
export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));

export const snapshotSchema = (game: Game) =>
  v.object({
    id: idSchema,
    game: v.literal(game.id),
    version: whole(0, game.version),
    options: game.schemas.options,
    seed: seedSchema,
    state: game.schemas.state,
    elapsed: whole(),
    marks: v.array(v.picklist(MARKS)),
    logged: v.boolean(),
  });

export const inputsSchema = (game: Game): Schema<Logged<unknown>[]> =>
  v.array(v.strictTuple([whole(), v.union([game.schemas.action, v.picklist(['undo', 'redo'])])]));

/** Whether today's rules, given the inputs, arrive at the snapshot. */
export const canPlayBack = (game: Game, snapshot: Snapshot) =>
  snapshot.logged && snapshot.version === game.version;
