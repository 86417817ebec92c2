import * as v from 'valibot';
import { type Way, WAYS } from '../../compass.ts';
import { gridSchema } from '../../grid.ts';
import { PHASES } from '../../play/game.ts';
import { randomStateSchema } from '../../random.ts';
import { whole } from '../../schema.ts';
import { optionsSchema, SIDES } from './options.ts';
import { isTile, type Trip } from './slide.ts';

const directionSchema = v.picklist(WAYS);

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    phase: v.picklist(PHASES),
    /** The tiles' numbers. */
    board: gridSchema(Math.max(...SIDES)),
    score: whole(),
    moves: whole(),
    random: randomStateSchema,
    hint: v.nullable(directionSchema),
    hinted: v.boolean(),
    autoPlayed: v.boolean(),
  }),
  v.check(
    ({ options: { side }, board }) =>
      board.columns === side && board.rows === side && board.cells.every((one) => one === 0 || isTile(one)),
  ),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.variant('type', [
  /** `auto` is a slide that auto-play chose. */
  v.object({ type: v.picklist(['slide', 'auto', 'hint']), to: directionSchema }),
  v.object({ type: v.literal('finish') }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export interface Slid {
  readonly type: 'slid';
  readonly trips: readonly Trip[];
  readonly merged: readonly number[];
  /** The cell of the new tile. */
  readonly added: number;
  readonly points: number;
}

export type Event =
  | Slid
  /** The first tile of its size, from the goal up. */
  | { readonly type: 'reached'; readonly tile: number; readonly cell: number }
  | { readonly type: 'hinted'; readonly to: Way }
  | { readonly type: 'finished' };
