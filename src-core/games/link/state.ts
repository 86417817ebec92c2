import * as v from 'valibot';
import { MAX_SIDE } from '../../board-file/read.ts';
import { gridSchema, STONE } from '../../grid.ts';
import { PHASES } from '../../play/game.ts';
import type { Reshuffled } from '../../play/reshuffle.ts';
import { seedSchema } from '../../random.ts';
import { type Schema, whole } from '../../schema.ts';
import { MAX_TILES, type Pair } from './board.ts';
import type { Fuse } from './obstacles.ts';
import { optionsSchema } from './options.ts';
import type { Route } from './route.ts';

export const tileSchema = whole(1, MAX_TILES);
export const pairSchema: Schema<Pair> = v.strictTuple([tileSchema, tileSchema]);
export const solutionSchema: Schema<readonly Pair[]> = v.array(pairSchema);
export const cellsSchema: Schema<readonly number[]> = v.array(whole(STONE));
const tilesSchema: Schema<readonly number[]> = v.pipe(v.array(tileSchema), v.maxLength(MAX_TILES));
const fusesSchema: Schema<readonly Fuse[]> = v.pipe(
  v.array(v.strictTuple([tileSchema, whole(1)])),
  v.maxLength(MAX_TILES),
);

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    seed: seedSchema,
    phase: v.picklist(PHASES),
    round: whole(1),
    score: whole(),
    board: gridSchema(MAX_SIDE, STONE),
    kinds: cellsSchema,
    /** The tiles that are frozen, and those that lie face down. */
    ice: tilesSchema,
    hidden: tilesSchema,
    fuses: fusesSchema,
    /** Deals and reshuffles so far; each takes its own random numbers. */
    deals: whole(),
    /** The dealer's way to clear its latest deal or reshuffle. */
    solution: solutionSchema,
    stuck: v.boolean(),
    /** The chosen tile, or 0. */
    chosen: whole(0, MAX_TILES),
    /** The pair on show as a hint; whether it is part of a known win; and whether the board has changed since. */
    hint: v.nullable(v.object({ pair: pairSchema, proven: v.boolean(), old: v.optional(v.boolean()) })),
    msLeft: whole(),
    /** How many fuses have run out. */
    burnt: whole(),
    /** How many are left, or null for no limit. */
    hints: v.nullable(whole()),
    shuffles: v.nullable(whole()),
    combo: whole(),
    bestCombo: whole(),
    /** Time since the last pair, counted no further than it matters to a combo. */
    msSincePair: whole(),
    hinted: v.boolean(),
  }),
  v.check(({ board, kinds }) =>
    board.cells.every((tile) => tile <= board.cells.length && tile < kinds.length),
  ),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const isDealt = (state: State) => state.kinds.length > 1;

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), tile: tileSchema }),
  v.object({
    type: v.literal('deal'),
    kinds: cellsSchema,
    solution: solutionSchema,
    ice: v.optional(tilesSchema),
    hidden: v.optional(tilesSchema),
    fuses: v.optional(fusesSchema),
  }),
  /** `ice` is the ice that stays. */
  v.object({
    type: v.literal('shuffle'),
    tiles: cellsSchema,
    solution: solutionSchema,
    ice: v.optional(tilesSchema),
  }),
  /** On a board that is proven dead a hint is `free`. */
  v.object({ type: v.literal('hint'), pair: pairSchema, proven: v.boolean(), free: v.optional(v.boolean()) }),
  v.object({ type: v.literal('next-round') }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'dealt' | 'chose' | 'let-go' | 'hinted' }
  | Reshuffled
  | { type: 'refused'; route: Route }
  | { type: 'paired'; pair: Pair; route: Route; points: number; combo: number }
  | { type: 'thawed'; tiles: readonly number[] }
  | { type: 'burnt'; tile: number }
  | { type: 'earned'; reward: 'hints' | 'shuffles' };
