import * as v from 'valibot';
import { PHASES } from '../../play/game.ts';
import { randomStateSchema } from '../../random.ts';
import { type Schema, whole } from '../../schema.ts';
import { cellAfter, directionBetween, DIRECTIONS, portalsOf } from './directions.ts';
import { optionsSchema } from './options.ts';

export const START_LENGTH = 3;
export const QUEUED_TURNS = 2;

const cellsSchema: Schema<readonly number[]> = v.array(whole());
const directionSchema = v.picklist(DIRECTIONS);

/** How a food that moves is getting along: the way that it faces, and whether it has just moved that way. */
const gaitSchema = v.object({ way: directionSchema, moved: v.boolean() });
export type Gait = v.InferOutput<typeof gaitSchema>;

export const stateSchema = v.pipe(
  v.object({
    /** In Levels, those of the level being played. */
    options: optionsSchema,
    phase: v.picklist(PHASES),
    score: whole(),
    random: randomStateSchema,
    /** Head first. */
    body: cellsSchema,
    /** The last two cells that the tail left, the latest first: the curve that it glides along. */
    wake: v.strictTuple([whole(), whole()]),
    /** Whether the last step was onto food. */
    fed: v.boolean(),
    /** Turns not yet taken, one a step. A step that crashes takes none. */
    turns: v.pipe(v.array(directionSchema), v.maxLength(QUEUED_TURNS)),
    msSinceStep: whole(),
    food: cellsSchema,
    /** In the Adventure, its walls too. */
    rocks: cellsSchema,
    /** One for each food, where food moves. */
    gaits: v.optional(v.array(gaitSchema)),
    /** Only in the Adventure. */
    msLeft: v.optional(whole()),
  }),
  v.check(({ options, body, wake, food, rocks, msSinceStep, gaits, msLeft }) => {
    const track = [...body, ...wake];
    const taken = [...body, ...food, ...rocks, ...portalsOf(options).keys()];
    const follows = (cell: number, ahead: number) =>
      cellAfter(options, cell, directionBetween(options, cell, ahead)) === ahead;
    return (
      body.length >= START_LENGTH &&
      msSinceStep < options.stepMs &&
      gaits?.length === (options.stage?.prey && food.length) &&
      (msLeft === undefined) === (options.stage === undefined) &&
      [...taken, ...wake].every((cell) => cell < options.columns * options.rows) &&
      new Set(taken).size === taken.length &&
      track.slice(1).every((cell, index) => follows(cell, track[index]))
    );
  }),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), to: directionSchema }),
  v.object({ type: v.literal('deal'), rocks: cellsSchema }),
  v.object({ type: v.literal('next-level') }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  { type: 'steered' | 'crashed' | 'timed-out' } | { type: 'ate' | 'served' | 'warped'; cell: number };
