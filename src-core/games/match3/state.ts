import * as v from 'valibot';
import { PHASES } from '../../play/game.ts';
import type { Reshuffled } from '../../play/reshuffle.ts';
import { randomStateSchema } from '../../random.ts';
import { type Schema, whole } from '../../schema.ts';
import type { Wave } from './cascade.ts';
import { optionsSchema, TIME_LIMIT_MS } from './options.ts';
import { CELLS, KINDS, type Pair, POWERS, type Tiles } from './tiles.ts';

/** Far more tiles than a lifetime of play brings, and far from where counting stops being exact. */
const idSchema = whole(1, 2 ** 48);
const kindSchema = whole(1, KINDS);
const pairSchema: Schema<Pair> = v.strictTuple([idSchema, idSchema]);
const perCell = <T>(item: Schema<T>): Schema<readonly T[]> => v.pipe(v.array(item), v.length(CELLS));
const tilesSchema: Schema<Tiles> = perCell(
  v.object({ id: idSchema, kind: kindSchema, power: v.optional(v.picklist(POWERS)) }),
);

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    /** For the tiles that fall in. */
    random: randomStateSchema,
    phase: v.picklist(PHASES),
    score: whole(),
    /** Empty only until the deal, and no such state is ever stored. */
    tiles: tilesSchema,
    nextId: idSchema,
    /** Whether the board waits for the dealer, having no move. */
    stuck: v.boolean(),
    /** The tiles on show as a hint. */
    hint: v.nullable(pairSchema),
    hinted: v.boolean(),
    /** Whether the player has reshuffled a board that still had a move. */
    reshuffled: v.boolean(),
    /** Runs down in Timed alone. */
    msLeft: whole(0, TIME_LIMIT_MS),
    swaps: whole(),
    cleared: whole(),
    longestCascade: whole(),
    bestSwapPoints: whole(),
  }),
  v.check(
    ({ tiles, nextId }) => new Set(tiles.map(({ id }) => id).filter((id) => id < nextId)).size === CELLS,
  ),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

/** Actions name tiles by id, so a swap means the same two tiles wherever they have fallen to. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('swap'), pair: pairSchema }),
  v.object({ type: v.literal('hint'), pair: pairSchema }),
  v.object({ type: v.literal('deal'), kinds: perCell(kindSchema) }),
  v.object({ type: v.literal('shuffle'), ids: perCell(idSchema) }),
  v.object({ type: v.literal('finish') }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'dealt' | 'hinted' }
  | Reshuffled
  | { type: 'swapped'; pair: Pair; waves: readonly Wave[]; earnedMs: number };
