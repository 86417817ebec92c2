import * as v from 'valibot';
import { fieldsOf } from '../migration.ts';
import { MARKS } from '../play/game.ts';
import type { Playthrough } from '../play/playthrough.ts';
import { idSchema } from '../play/recording.ts';
import { phraseSchema, whole } from '../schema.ts';
import type { Entry } from './entry.ts';

/** Of unaided rows, and of assisted ones. */
const TOP = 10;
export const MAX_NAME_LENGTH = 24;
export const playerNameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** Not always whole: it may be seconds. */
export const pointsSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

const scoreSchema = v.object({
  /** The run's id, which also names its replay. */
  id: idSchema,
  player: playerNameSchema,
  score: pointsSchema,
  elapsed: whole(),
  date: v.pipe(v.string(), v.isoDate()),
  marks: v.array(v.picklist(MARKS)),
  /** `Status.work`, in a game that has it. */
  work: v.optional(whole()),
});

const headSchema = v.object({ name: phraseSchema, ranksBy: v.picklist(['score', 'time']) });
export const tableSchema = v.object({
  ...headSchema.entries,
  scores: v.pipe(v.array(scoreSchema), v.maxLength(2 * TOP)),
});

export type Score = v.InferOutput<typeof scoreSchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type Tables = Readonly<Partial<Record<string, Table>>>;

/** The tables of the fixed deals that have been begun. */
export const TRIED: Entry<readonly string[]> = { key: 'tried', initial: [], schema: v.array(v.string()) };

type Run = Pick<Playthrough, 'id' | 'game' | 'mode' | 'status' | 'elapsed' | 'marks'>;

export const tableKey = (run: Pick<Run, 'game' | 'mode'>) => `${run.game.id}/${run.mode.table}`;

/** The time that a game is ranked by. */
export const timeOf = (run: Pick<Run, 'status' | 'elapsed'>) => run.elapsed + (run.status.penaltyMs ?? 0);

/** Work for each second, as it is shown. A game won by its first click took no time, and has no rate. */
export const rateText = (work: number | undefined, ms: number) =>
  work !== undefined && ms > 0 ? ((1000 * work) / ms).toFixed(2) : '–';

export const isAssisted = ({ marks }: Pick<Score, 'marks'>) => marks.length > 0;

const comparing = (ranksBy: Table['ranksBy']) => (a: Score, b: Score) =>
  Number(isAssisted(a)) - Number(isAssisted(b)) ||
  (ranksBy === 'score' && b.score - a.score) ||
  a.elapsed - b.elapsed;

/** The best ten unaided rows, and below them the best ten assisted ones. Of equals, the earlier stays ahead. */
export function ranked({ name, ranksBy, scores }: Table): Table {
  const sorted = scores.toSorted(comparing(ranksBy));
  const best = (assisted: boolean) => sorted.filter((row) => isAssisted(row) === assisted).slice(0, TOP);
  return { name, ranksBy, scores: [...best(false), ...best(true)] };
}

/** A run's row, and its place from 1 among the rows of its own kind. */
export function standingOf(table: Table | undefined, id: string): { row: Score; place: number } | undefined {
  const row = table?.scores.find((one) => one.id === id);
  if (!table || !row) return undefined;
  return { row, place: table.scores.filter((one) => isAssisted(one) === isAssisted(row)).indexOf(row) + 1 };
}

/** Whether a row holds this very result, and not an earlier one of the same run. */
export const isResultOf = (row: Score, run: Run) =>
  row.id === run.id &&
  row.score === run.status.score &&
  row.elapsed === timeOf(run) &&
  row.marks.length === run.marks.length;

/** The run's table with this result in it. Undefined when it does not count, or beats neither the run's row nor the tenth. */
export function withScore(tables: Tables, run: Run, player: string, date: string): Table | undefined {
  const { name, ranksBy } = run.mode;
  const { phase, score, unranked, work } = run.status;
  // A time means nothing on a deal that the player has already seen.
  const counts = ranksBy === 'time' ? phase === 'won' && !run.marks.includes('restart') : score > 0;
  if (unranked || !counts) return undefined;
  const rows = tables[tableKey(run)]?.scores ?? [];
  const earlier = rows.find((one) => one.id === run.id);
  const [id, elapsed] = [run.id, timeOf(run)];
  const result = { score, elapsed, date, marks: [...run.marks], ...(work !== undefined && { work }) };
  const row = { id, player: earlier?.player ?? player, ...result };
  if (earlier && comparing(ranksBy)(row, earlier) >= 0) return undefined;
  const table = ranked({ name, ranksBy, scores: [...rows.filter((one) => one !== earlier), row] });
  return table.scores.includes(row) ? table : undefined;
}

export const signed = (table: Table, id: string, player: string): Table => ({
  ...table,
  scores: table.scores.map((row) => (row.id === id ? { ...row, player } : row)),
});

/** A table from the sound rows of some damaged copies, the earlier copy first. */
export function mendTable(...copies: unknown[]): Table | undefined {
  const head = copies.find((copy) => v.is(headSchema, copy));
  const rows = copies
    .flatMap((copy) => fieldsOf(copy).scores)
    .filter((row) => v.is(scoreSchema, row))
    .filter((row, index, all) => all.findIndex(({ id }) => id === row.id) === index);
  return head && rows.length > 0 ? ranked({ ...head, scores: rows }) : undefined;
}

/** The best unaided row. */
export const bestOf = (table: Table | undefined) => table?.scores.find((row) => !isAssisted(row));
