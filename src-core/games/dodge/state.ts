import * as v from 'valibot';
import { WAYS } from '../../compass.ts';
import { randomStateSchema } from '../../random.ts';
import { whole } from '../../schema.ts';
import { ARENA } from './arena.ts';
import { type Ball, ballSchema } from './balls.ts';
import { MOST_BALLS, optionsSchema } from './options.ts';

const ballsSchema = v.pipe(v.array(ballSchema), v.maxLength(MOST_BALLS));
const waySchema = v.picklist(WAYS);

export const stateSchema = v.object({
  options: optionsSchema,
  phase: v.picklist(['ready', 'playing', 'lost']),
  random: randomStateSchema,
  /** The time survived. */
  ms: whole(),
  square: v.object({ x: whole(0, ARENA.width), y: whole(0, ARENA.height) }),
  /** The keys that are down. */
  held: v.pipe(v.array(waySchema), v.maxLength(WAYS.length)),
  balls: v.pipe(ballsSchema, v.minLength(1)),
  /** Balls that have been announced, and have yet to enter. */
  coming: ballsSchema,
  pauses: whole(),
  /** The `ms` of the last pause. Stops with no play between them are one pause. */
  pausedAt: v.nullable(whole()),
});
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.union([
  // A drag, as an offset. There are many to the second, so it is kept short.
  v.strictTuple([whole(-ARENA.width, ARENA.width), whole(-ARENA.width, ARENA.width)]),
  v.object({ key: waySchema, down: v.boolean() }),
  v.picklist(['start', 'pause']),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event = { type: 'started' | 'crashed' } | { type: 'announced' | 'entered'; ball: Ball };
