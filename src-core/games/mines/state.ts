import * as v from 'valibot';
import { gridSchema } from '../../grid.ts';
import { seedSchema } from '../../random.ts';
import { keysOf, type Schema, whole } from '../../schema.ts';
import { MINE } from './field.ts';
import { LARGEST, MAX_CELLS, optionsSchema } from './options.ts';

/** What lies on a cell. */
export const Cover = { blank: 0, flag: 1, question: 2, open: 3 } as const;
const { open: _, ...MARKS } = Cover;

const cellSchema = whole(0, MAX_CELLS - 1);
const cellsSchema: Schema<readonly number[]> = v.pipe(v.array(cellSchema), v.maxLength(MAX_CELLS));

const hintSchema = v.object({
  /** A covered cell that is safe. */
  cell: cellSchema,
  /**
   * `full`: one number has all its mines. `pair`: the first number forces all that the second misses into the cells
   * they share. `cases`: no arrangement that fits the numbers has a mine there. `counter`: none with the right total has.
   */
  reason: v.picklist(['full', 'pair', 'cases', 'counter']),
  numbers: cellsSchema,
  /** The mines that the reason relies on, and the further numbers that prove those. */
  mines: cellsSchema,
  support: cellsSchema,
});
export type Hint = v.InferOutput<typeof hintSchema>;

export const cellsOfHint = ({ cell, numbers, mines, support }: Hint) => [
  cell,
  ...numbers,
  ...mines,
  ...support,
];

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    seed: seedSchema,
    /** The field is dealt as `ready` ends. Until then it is all zeros. */
    phase: v.picklist(['ready', 'playing', 'won', 'lost']),
    field: gridSchema(LARGEST.columns),
    covers: v.pipe(v.array(whole(0, Cover.open)), v.readonly()),
    /** The cells that were clicked while there is no field yet. It is dealt around the first. */
    waiting: cellsSchema,
    /** Whether the field is proven to need no guess. */
    noGuess: v.boolean(),
    /** Safe cells that are open. */
    opened: whole(),
    clicks: whole(),
    hint: v.nullable(hintSchema),
    hinted: v.boolean(),
    /** The cells that the losing move opened, which the player had not seen when making it. */
    lastMove: v.optional(cellsSchema),
  }),
  v.check(({ options, field, covers, waiting, hint }) => {
    const sized = field.columns === options.columns && field.rows === options.rows;
    const named = [...waiting, ...(hint ? cellsOfHint(hint) : [])];
    return (
      sized &&
      covers.length === field.cells.length &&
      field.cells.every((value) => value <= MINE) &&
      named.every((cell) => cell < covers.length)
    );
  }),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('open'), cell: cellSchema }),
  v.object({ type: v.literal('chord'), cell: cellSchema }),
  v.object({ type: v.literal('mark'), cell: cellSchema, mark: v.picklist(keysOf(MARKS)) }),
  v.object({ type: v.literal('deal'), mines: cellsSchema, noGuess: v.boolean() }),
  /** Takes back the clicks that wait for a field. */
  v.object({ type: v.literal('withdraw') }),
  v.object({ type: v.literal('hint'), hint: hintSchema }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'opened'; cell: number; count: number }
  | { type: 'marked'; cell: number; mark: keyof typeof MARKS }
  | { type: 'exploded'; cell: number }
  | { type: 'hinted'; hint: Hint }
  | { type: 'won' };
