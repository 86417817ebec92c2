import * as v from 'valibot';
import { WAYS } from '../../compass.ts';
import { seedSchema } from '../../random.ts';
import { whole } from '../../schema.ts';
import { optionsSchema } from './options.ts';
import { cellsSchema, planSchema } from './plan.ts';

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    seed: seedSchema,
    phase: v.picklist(['ready', 'playing', 'won', 'lost']),
    /** Null until it is dealt. */
    plan: v.nullable(planSchema),
    at: whole(),
    facing: v.picklist(WAYS),
    /** In the lamp and in the flasks that are carried. */
    oil: whole(),
    burnt: whole(),
    /** The doors that are still locked, and the keys and flasks that still lie about. */
    doors: cellsSchema,
    keys: cellsSchema,
    flasks: cellsSchema,
    /** The keys in hand. */
    carried: whole(),
    /** A character for each cell: `1` once the lamp has lit it, and `0` until then. */
    seen: v.pipe(v.string(), v.regex(/^[01]*$/)),
    /** What is left of the stretch that the last hint showed. */
    hint: cellsSchema,
    hints: whole(),
  }),
  v.check(({ plan, phase, at, doors, keys, flasks, hint, seen }) =>
    plan
      ? seen.length === plan.exits.length &&
        [at, ...doors, ...keys, ...flasks, ...hint].every((cell) => cell < seen.length)
      : phase === 'ready',
  ),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.union([v.picklist([...WAYS, 'jump', 'hint']), v.object({ deal: planSchema })]);
export type Action = v.InferOutput<typeof actionSchema>;

export interface Event {
  readonly type:
    | 'walked'
    | 'jumped'
    | 'fell'
    | 'hinted'
    | 'flask'
    | 'poured'
    | 'key'
    | 'unlocked'
    | 'arrived'
    | 'went-out';
}
