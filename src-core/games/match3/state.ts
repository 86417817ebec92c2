import * as v from 'valibot';
import { PHASES } from '../../play/game.ts';
import type { Reshuffled } from '../../play/reshuffle.ts';
import { randomStateSchema } from '../../random.ts';
import { type Schema, whole } from '../../schema.ts';
import type { Wave } from './cascade.ts';
import type { Finale } from './finale.ts';
import { sizeOf } from './layout.ts';
import type { Spread } from './moss.ts';
import { optionsSchema, TIME_LIMIT_MS } from './options.ts';
import { type Board, KINDS, LONGEST_SIDE, type Pair, POWERS, THINGS, type Tile } from './tiles.ts';

/** Far more tiles than a lifetime of play brings, and far from where counting stops being exact. */
const LAST_ID = 2 ** 48;
const idSchema = whole(1, LAST_ID);
const kindSchema = whole(0, KINDS);
const pairSchema: Schema<Pair> = v.strictTuple([idSchema, idSchema]);
const perCell = <T>(item: Schema<T>): Schema<readonly T[]> =>
  v.pipe(v.array(item), v.maxLength(LONGEST_SIDE ** 2));
const tileSchema: Schema<Tile> = v.pipe(
  v.object({
    id: whole(0, LAST_ID),
    kind: kindSchema,
    power: v.optional(v.picklist(POWERS)),
    thing: v.optional(v.picklist(THINGS)),
  }),
  v.check(({ id, thing }) => (id === 0) === (thing === 'hole' || thing === 'gap')),
  v.check(({ kind, power, thing }) => (thing ? !power && kind > 0 === (thing === 'vine') : kind > 0)),
);

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    /** For the tiles that fall in. */
    random: randomStateSchema,
    phase: v.picklist(PHASES),
    score: whole(),
    /** Empty only until the deal, and no such state is ever stored. */
    tiles: perCell(tileSchema),
    ice: perCell(whole(0, 2)),
    /** In a level, how many gems of each kind have been cleared. */
    gathered: v.optional(v.pipe(v.array(whole()), v.length(KINDS))),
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
  v.check(({ options, tiles, ice }) => {
    const { columns, rows } = sizeOf(options);
    return tiles.length === columns * rows && ice.length === (options.level ? tiles.length : 0);
  }),
  v.check(({ tiles, nextId }) => {
    const ids = tiles.flatMap(({ id }) => id || []);
    return new Set(ids.filter((id) => id < nextId)).size === ids.length;
  }),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const boardOf = ({ options, tiles, ice }: State): Board => ({ ...sizeOf(options), tiles, ice });

/** Actions name tiles by id, so a swap means the same two tiles wherever they have fallen to. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('swap'), pair: pairSchema }),
  v.object({ type: v.literal('hint'), pair: pairSchema }),
  v.object({ type: v.literal('deal'), kinds: perCell(kindSchema) }),
  // The free gems alone, in reading order.
  v.object({ type: v.literal('shuffle'), ids: perCell(idSchema) }),
  // The player's end to Zen, or the dealer's to a level that has no room left for a move.
  v.object({ type: v.literal('finish') }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'dealt' | 'hinted' }
  | Reshuffled
  | ({ type: 'spread' } & Spread)
  | ({ type: 'finale' } & Finale)
  | { type: 'swapped'; pair: Pair; waves: readonly Wave[]; earnedMs: number };
