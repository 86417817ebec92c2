import * as v from 'valibot';
import { MARKS } from '../play/game.ts';
import type { Playthrough } from '../play/playthrough.ts';
import { idSchema } from '../play/recording.ts';
import { phraseSchema, whole } from '../schema.ts';

const TABLE_LENGTH = 10;
export const MAX_NAME_LENGTH = 24;
export const playerNameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const scoreSchema = v.object({
  /** The game's id, which also names its replay. */
  id: idSchema,
  player: playerNameSchema,
  score: whole(),
  elapsed: whole(),
  date: v.pipe(v.string(), v.isoDate()),
  marks: v.array(v.picklist(MARKS)),
});

export const tableSchema = v.object({
  name: phraseSchema,
  ranksBy: v.picklist(['score', 'time']),
  scores: v.pipe(v.array(scoreSchema), v.maxLength(TABLE_LENGTH)),
});

export type Score = v.InferOutput<typeof scoreSchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type Tables = Readonly<Partial<Record<string, Table>>>;

export const tableKey = (play: Playthrough) => `${play.game.id}/${play.mode.table}`;

/** The game's table with the game in it, once. Undefined when it does not count or misses the top ten. */
export function withScore(
  tables: Tables,
  play: Playthrough,
  player: string,
  date: string,
): Table | undefined {
  const { name, ranksBy } = play.mode;
  const { phase, score, unranked } = play.status;
  // A time means nothing on a deal that the player has already seen.
  const counts = ranksBy === 'time' ? phase === 'won' && !play.marks.includes('restart') : score > 0;
  if (unranked || !counts) return undefined;
  const entry = { id: play.id, player, score, elapsed: play.elapsed, date, marks: [...play.marks] };
  const earlier = tables[tableKey(play)]?.scores ?? [];
  const scores = [...new Map([...earlier, entry].map((one) => [one.id, one])).values()]
    .toSorted((a, b) => (ranksBy === 'score' && b.score - a.score) || a.elapsed - b.elapsed)
    .slice(0, TABLE_LENGTH);
  return scores.includes(entry) ? { name, ranksBy, scores } : undefined;
}
