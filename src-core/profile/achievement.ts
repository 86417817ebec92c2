import * as v from 'valibot';
import type { Playthrough } from '../play/playthrough.ts';
import type { Entries, Entry } from './entry.ts';
import { isAssisted, type Score, type Tables } from './scores.ts';
import { whole } from '../schema.ts';
import { type Phrase, phrase } from '../text.ts';

/** What a player has stored. */
export interface Past {
  readonly progress: Entries;
  readonly tables: Tables;
}

type Run<State> = Pick<Playthrough<unknown, State>, 'state' | 'status' | 'elapsed' | 'marks'>;

export interface Achievement {
  /** Stored, so it never changes. */
  readonly id: string;
  /** The game that it belongs to, if it is one game's. */
  readonly game?: string;
  readonly name: Phrase;
  readonly text: Phrase;
  readonly goal: number;
  /** How far a run of its game has come. The best is kept. */
  ofRun?(run: Run<unknown>): number | boolean;
  /** How far the stored scores and stars show the player to have come. */
  ofPast?(past: Past): number | boolean;
}

/** The furthest that the player has come with each, by id. */
export const ACHIEVED: Entry<Readonly<Partial<Record<string, number>>>> = {
  key: 'achievements',
  initial: {},
  schema: v.record(v.string(), whole()),
};

type Words = readonly [zhName: string, enName: string, zhText: string, enText: string];
type Measure<State> = Pick<Achievement, 'ofPast'> & { ofRun?(run: Run<State>): number | boolean };

/** A game's achievements, or with no game those of the whole app. */
export const achievementsOf = <State>(
  game: string | undefined,
  table: Readonly<Record<string, readonly [...Words, goal: number, Measure<State>]>>,
): Achievement[] =>
  Object.entries(table).map(([id, [zhName, enName, zhText, enText, goal, measure]]) => ({
    id: game ? `${game}/${id}` : id,
    game,
    name: phrase(zhName, enName),
    text: phrase(zhText, enText),
    goal,
    ...measure,
  }));

/** The unaided rows of the tables whose keys begin so. */
export const rowsUnder = ({ tables }: Past, prefix: string): Score[] =>
  Object.entries(tables).flatMap(([key, table]) =>
    `${key}/`.startsWith(`${prefix}/`) ? (table?.scores.filter((row) => !isAssisted(row)) ?? []) : [],
  );

export const bestScore = (prefix: string) => ({
  ofPast: (past: Past) => Math.max(0, ...rowsUnder(past, prefix).map(({ score }) => score)),
});

export const wonWithin = (prefix: string, seconds = Infinity) => ({
  ofPast: (past: Past) => rowsUnder(past, prefix).some(({ elapsed }) => elapsed <= 1000 * seconds),
});
