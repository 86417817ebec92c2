import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { keysOf } from '../../schema.ts';
import { phrase } from '../../text.ts';

export const MODE_NAMES = {
  timed: phrase('限时', 'Timed'),
  moves: phrase('限步', 'Moves'),
  zen: phrase('禅境', 'Zen'),
};

export const TIME_LIMIT_MS = 60_000;
export const SWAP_LIMIT = 30;

export const optionsSchema = v.object({
  mode: v.picklist(keysOf(MODE_NAMES)),
  /** A hint stays while other swaps are made. */
  lastingHints: v.optional(v.boolean()),
});
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const modeOf = ({ mode }: Options): Mode => ({
  id: mode,
  table: mode,
  name: MODE_NAMES[mode],
  ranksBy: 'score',
  allowsUndo: mode === 'zen',
  endless: mode === 'zen',
});
