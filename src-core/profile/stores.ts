import { ACHIEVED } from './achievement.ts';
import { COMMANDS } from '../commands.ts';
import { GAMES } from '../games/index.ts';
import type { Schema } from '../schema.ts';
import type { Entry } from './entry.ts';
import { tableSchema, TRIED } from './scores.ts';
import { SETTINGS } from './settings.ts';
import { STATISTICS } from './statistics.ts';

/** The schema for a key, or undefined for a key that this version does not know. */
export type SchemaLookup = (key: string) => Schema<unknown> | undefined;

export const lookupIn =
  (entries: readonly Entry[]): SchemaLookup =>
  (key) =>
    entries.find((entry) => entry.key === key)?.schema;

/** The files of keyed values that the page may change. */
export const STORES = {
  settings: lookupIn([
    ...Object.values(SETTINGS),
    ...Object.values(COMMANDS),
    ...GAMES.flatMap((game) => [...game.settings, ...game.commands, ...game.controls]),
  ]),
  progress: lookupIn([TRIED, STATISTICS, ACHIEVED, ...GAMES.flatMap((game) => game.progress ?? [])]),
  scores: (key) => (key.includes('/') ? tableSchema : undefined),
} satisfies Record<string, SchemaLookup>;

export type StoreName = keyof typeof STORES;
