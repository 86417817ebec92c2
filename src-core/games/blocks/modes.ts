import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { keysOf, whole } from '../../schema.ts';
import { joined, type Phrase, phrase } from '../../text.ts';

export const MAX_START_LEVEL = 15;
export const MAX_CLASSIC_LEVEL = 10;
/** From this level on, a piece is on the ground as soon as it appears. */
export const INSTANT_LEVEL = 20;

interface ModeRules {
  readonly name: Phrase;
  /** No hold, no ghost, one preview, and points for lines alone. */
  readonly plain?: boolean;
  /** Without these, the level stays as it began. */
  readonly levels?: { readonly lines: number; readonly top: number };
  /** What ends the game well. */
  readonly goalLines?: number;
  readonly goalMs?: number;
}

export type ModeId = 'marathon' | 'sprint' | 'ultra' | 'classic';

export const MODES: Readonly<Record<ModeId, ModeRules>> = {
  marathon: { name: phrase('马拉松', 'Marathon'), levels: { lines: 10, top: Infinity } },
  sprint: { name: phrase('竞速', 'Sprint'), goalLines: 40 },
  ultra: { name: phrase('限时', 'Ultra'), goalMs: 120_000 },
  classic: { name: phrase('经典', 'Classic'), plain: true, levels: { lines: 30, top: MAX_CLASSIC_LEVEL } },
};

export const optionsSchema = v.pipe(
  v.object({
    mode: v.picklist(keysOf(MODES)),
    /** Marathon's first level. Classic's is a setting, because it can be changed in play. */
    level: whole(1, MAX_START_LEVEL),
  }),
  v.check(({ mode, level }) => mode === 'marathon' || level === 1),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const optionsFor = (mode: ModeId, level = 1): Options => ({ mode, level });

export function modeOf({ mode, level }: Options): Mode {
  const { name, goalLines } = MODES[mode];
  const ranksBy = goalLines ? 'time' : 'score';
  if (level === 1) return { id: mode, table: mode, name, ranksBy };
  // The level multiplies every score, so each starting level has a table of its own.
  const from = phrase(`${level} 级起步`, `From level ${level}`);
  return { id: mode, table: `${mode}/${level}`, name: joined(name, from), ranksBy };
}

/** Rounded here, so that no machine's last digit of a power can change a replay. */
const CURVE = Array.from({ length: INSTANT_LEVEL - 1 }, (_, n) => Math.round(1e6 * (0.8 - 0.007 * n) ** n));

/** The microseconds that a row takes to fall, or 0 for none at all. Whole milliseconds are too coarse for high levels. */
export function rowTime(mode: ModeId, level: number): number {
  if (mode === 'classic') return 1000 * (500 - 50 * (Math.min(level, MAX_CLASSIC_LEVEL) - 1));
  return level < INSTANT_LEVEL ? CURVE[level - 1] : 0;
}
