import * as v from 'valibot';
import { isOver, type Mode } from '../play/game.ts';
import type { Playthrough } from '../play/playthrough.ts';
import { idSchema } from '../play/recording.ts';
import { whole } from '../schema.ts';
import type { Entry } from './entry.ts';
import { pointsSchema, type Tables, timeOf } from './scores.ts';

const RECENT = 60;

const resultSchema = v.object({
  id: idSchema,
  /** The key of its table, less the game. */
  table: v.string(),
  score: pointsSchema,
  ms: whole(),
  /** A game with no goal is only `played`. */
  outcome: v.picklist(['won', 'lost', 'played']),
});
export type Result = v.InferOutput<typeof resultSchema>;

const statisticsSchema = v.object({
  played: whole(),
  won: whole(),
  lost: whole(),
  ms: whole(),
  streak: whole(),
  bestStreak: whole(),
  /** The oldest first. */
  recent: v.array(resultSchema),
  /** By mode, the run that can still be resumed or restarted, and so be counted again. */
  open: v.record(v.string(), resultSchema),
});
export type Statistics = v.InferOutput<typeof statisticsSchema>;

export const NO_STATISTICS: Statistics = {
  played: 0,
  won: 0,
  lost: 0,
  ms: 0,
  streak: 0,
  bestStreak: 0,
  recent: [],
  open: {},
};

/** By game. */
export const STATISTICS: Entry<Readonly<Partial<Record<string, Statistics>>>> = {
  key: 'statistics',
  initial: {},
  schema: v.record(v.string(), statisticsSchema),
};

const hasGoal = (mode: Mode) => mode.hasGoal === true || mode.wonByARound === true || mode.ranksBy === 'time';

/** Adds a result. One of a run that is known takes the place of the earlier, except that a win stays a win. */
export function withResult(before: Statistics, mode: string, told: Result): Statistics {
  const earlier = [...Object.values(before.open), ...before.recent].find(({ id }) => id === told.id);
  const result = earlier?.outcome === 'won' ? { ...told, outcome: earlier.outcome } : told;
  const change = (outcome: Result['outcome']) =>
    Number(result.outcome === outcome) - Number(earlier?.outcome === outcome);
  const streak = change('lost') > 0 ? 0 : before.streak + change('won');
  const shown =
    earlier?.outcome === 'won' && told.outcome !== 'won' && told.score <= earlier.score ? undefined : result;
  return {
    played: before.played + (earlier ? 0 : 1),
    won: before.won + change('won'),
    lost: before.lost + change('lost'),
    // Restart turns a run's time back, and it counts on from there.
    ms: before.ms + Math.max(0, result.ms - (earlier?.ms ?? 0)),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    recent: earlier
      ? before.recent.map((one) => (one.id === result.id ? (shown ?? one) : one))
      : [...before.recent, result].slice(-RECENT),
    open: { ...before.open, [mode]: result },
  };
}

type Run = Pick<Playthrough, 'id' | 'mode' | 'status' | 'elapsed'>;

/** All the tries at a fixed deal are one game. */
const idOf = ({ id, mode }: Run) => (mode.fixedDeal ? mode.table.replaceAll('/', '-') : id);

/** Counts a run that has ended, or has been given up. */
export function withRun(before: Statistics, run: Run, givenUp: boolean): Statistics {
  const { mode, status } = run;
  // A race is begun again and again, and only its end is a result.
  const decided = ((givenUp && !mode.readyGo) || isOver(status.phase)) && status.phase !== 'drawn';
  const won = status.phase === 'won' || (mode.wonByARound && status.phase === 'between-rounds');
  const outcome = !hasGoal(mode) ? 'played' : won ? 'won' : decided ? 'lost' : 'played';
  return withResult(before, mode.id, {
    id: idOf(run),
    table: mode.table,
    score: status.score,
    ms: timeOf(run),
    outcome,
  });
}

/** The run has gone back to an earlier time, which adds nothing. */
export function withRestart(before: Statistics, run: Run): Statistics {
  const { mode, elapsed } = run;
  const open = before.open[mode.id] as Result | undefined;
  return open?.id === idOf(run)
    ? { ...before, open: { ...before.open, [mode.id]: { ...open, ms: elapsed } } }
    : before;
}

/** What score tables show of the games before any were counted. The best row of a table in `cleared` was a win. */
export function statisticsFrom(tables: Tables, cleared: readonly string[]): Record<string, Statistics> {
  const rows = Object.entries(tables).flatMap(([key, table]) =>
    (table?.scores ?? []).map((row, place) => ({
      key,
      row,
      won: table?.ranksBy === 'time' || (place === 0 && cleared.includes(key)),
    })),
  );
  const all: Record<string, Statistics> = {};
  for (const { key, row, won } of rows.toSorted((a, b) => a.row.date.localeCompare(b.row.date))) {
    const [game, ...table] = key.split('/');
    const result = {
      id: row.id,
      table: table.join('/'),
      score: row.score,
      ms: row.elapsed,
      outcome: won ? 'won' : 'played',
    } as const;
    // The tables do not show the losses between the wins.
    all[game] = { ...withResult(all[game] ?? NO_STATISTICS, '', result), streak: 0, bestStreak: 0, open: {} };
  }
  return all;
}
