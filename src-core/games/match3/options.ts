import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { keysOf } from '../../schema.ts';
import { joined, levelName, phrase } from '../../text.ts';
import { levelSchema } from './level.ts';
import { LEVELS, numberOf } from './levels.ts';

export const MODE_NAMES = {
  levels: phrase('闯关', 'Levels'),
  timed: phrase('限时', 'Timed'),
  moves: phrase('限步', 'Moves'),
  zen: phrase('禅境', 'Zen'),
};

export const TIME_LIMIT_MS = 60_000;
export const SWAP_LIMIT = 30;

export const optionsSchema = v.pipe(
  v.object({
    mode: v.picklist(keysOf(MODE_NAMES)),
    /** The whole of it, so that tuning a level breaks no save or replay. */
    level: v.optional(levelSchema),
    /** A hint stays while other swaps are made. */
    lastingHints: v.optional(v.boolean()),
    /** Moves and Timed end by setting off the special tiles that are left. */
    finale: v.optional(v.boolean()),
  }),
  v.check(({ mode, level }) => (mode === 'levels' ? level !== undefined && numberOf(level) > 0 : !level)),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

/** By its number on the map. */
export const levelOptions = (number: number): Options => ({ mode: 'levels', level: LEVELS[number - 1] });

export const modeOf = ({ mode, level }: Options): Mode => ({
  id: mode,
  table: level ? `${mode}/${level.id}` : mode,
  name: level ? joined(MODE_NAMES[mode], levelName(numberOf(level))) : MODE_NAMES[mode],
  ranksBy: 'score',
  allowsUndo: mode === 'zen',
  endless: mode === 'zen',
  hasGoal: mode === 'levels',
});
