import * as v from 'valibot';
import { PHASES } from '../../play/game.ts';
import { seedSchema } from '../../random.ts';
import { whole } from '../../schema.ts';
import { HABITS } from './habits.ts';
import { HANDS } from './hands.ts';
import { mindSchema, noteSchema } from './mind.ts';
import { optionsSchema } from './options.ts';

export const RECENT_ROUNDS = 12;

const handSchema = v.picklist(HANDS);
const choiceEntries = { rival: handSchema, note: v.optional(noteSchema) };

/** Where the time ran out, no hand was shown. */
const roundSchema = v.union([v.object({ you: handSchema, ...choiceEntries }), v.literal('missed')]);
export type Round = v.InferOutput<typeof roundSchema>;

export const stateSchema = v.object({
  options: optionsSchema,
  phase: v.picklist(PHASES),
  seed: seedSchema,
  /** The rival's throw for the coming round. No throw of the player's is taken until it is there. */
  chosen: v.nullable(v.object(choiceEntries)),
  msLeft: whole(),
  tally: v.object({ won: whole(), lost: whole(), drawn: whole() }),
  /** Oldest first. */
  recent: v.pipe(v.array(roundSchema), v.maxLength(RECENT_ROUNDS)),
  /** Wins in a row. A draw neither adds to them nor ends them. */
  streak: whole(),
  bestStreak: whole(),
  /** Only the rival that has one follows it. */
  habit: v.picklist(HABITS),
  /** Stays blank against the other rivals. */
  mind: mindSchema,
});
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), ...choiceEntries }),
  v.object({ type: v.literal('throw'), hand: handSchema }),
  v.object({ type: v.picklist(['start', 'finish']) }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event = { readonly type: 'started' } | { readonly type: 'round'; readonly round: Round };
