import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { whole } from '../../schema.ts';
import { joined, levelName, phrase } from '../../text.ts';

export const MODE_NAME = phrase('闯关', 'Levels');
export const LONGEST_SIDE = 30;

/** Columns, rows, loops, pits and doors. */
const LEVELS = [
  [9, 6, 0, 0, 0],
  [11, 7, 2, 0, 0],
  [12, 7, 2, 3, 0],
  [13, 8, 2, 3, 1],
  [14, 9, 3, 4, 1],
  [15, 9, 3, 5, 1],
  [16, 10, 4, 6, 2],
  [18, 10, 4, 7, 2],
  [19, 11, 5, 8, 2],
  [20, 11, 5, 9, 3],
  [21, 12, 6, 10, 3],
  [23, 13, 7, 12, 3],
];
export const LEVEL_COUNT = LEVELS.length;

/** Options spell a level out in full, so that retuning one leaves saves and replays as they were. */
export const optionsSchema = v.object({
  level: whole(1, LEVEL_COUNT),
  columns: whole(2, LONGEST_SIDE),
  rows: whole(2, LONGEST_SIDE),
  loops: whole(0, 20),
  pits: whole(0, 40),
  doors: whole(0, 5),
});
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function levelOptions(level: number): Options {
  const [columns, rows, loops, pits, doors] = LEVELS[level - 1];
  return { level, columns, rows, loops, pits, doors };
}

export const modeOf = ({ level }: Options): Mode => ({
  id: 'levels',
  table: `levels/${level}`,
  name: joined(MODE_NAME, levelName(level)),
  hasGoal: true,
  ranksBy: 'score',
});
