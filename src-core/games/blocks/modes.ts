import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { keysOf, whole } from '../../schema.ts';
import { joined, type Phrase, phrase } from '../../text.ts';

export const MAX_START_LEVEL = 15;
export const MAX_CLASSIC_LEVEL = 10;
/** From this level on, a piece is on the ground as soon as it appears. */
export const INSTANT_LEVEL = 20;
export const DIG_ROWS = [10, 18, 100] as const;

interface ModeRules {
  readonly name: Phrase;
  /** No hold, no ghost, one preview, and points for lines alone. */
  readonly plain?: boolean;
  /** Without these, the level stays as it began. */
  readonly levels?: { readonly lines: number; readonly top: number };
  /** What ends the game well. */
  readonly goalLines?: number;
  readonly goalMs?: number;
  /** It is played against the clock, and tried again and again. */
  readonly race?: boolean;
  /** A piece neither falls nor locks by itself, and can be taken back. */
  readonly still?: boolean;
}

export type ModeId = 'marathon' | 'sprint' | 'dig' | 'ultra' | 'classic' | 'practice';

export const MODES: Readonly<Record<ModeId, ModeRules>> = {
  marathon: { name: phrase('马拉松', 'Marathon'), levels: { lines: 10, top: Infinity } },
  sprint: { name: phrase('竞速', 'Sprint'), goalLines: 40, race: true },
  dig: { name: phrase('挖掘', 'Dig'), race: true },
  ultra: { name: phrase('限时', 'Ultra'), goalMs: 120_000 },
  classic: { name: phrase('经典', 'Classic'), plain: true, levels: { lines: 30, top: MAX_CLASSIC_LEVEL } },
  practice: { name: phrase('练习', 'Practice'), still: true },
};

export const optionsSchema = v.pipe(
  v.object({
    mode: v.picklist(keysOf(MODES)),
    /** Marathon's first level. Classic's is a setting, because it can be changed in play. */
    level: whole(1, MAX_START_LEVEL),
    /** Dig's rows of garbage. */
    rows: v.optional(v.picklist(DIG_ROWS)),
    /** A hard drop just after a piece has locked by itself is ignored. */
    guardsDrop: v.optional(v.boolean()),
    /** A race or a practice counts its keys and takes its splits. This changes nothing in play. */
    keepsPace: v.optional(v.boolean()),
  }),
  v.check(({ mode, level }) => mode === 'marathon' || level === 1),
  v.check(({ mode, rows }) => (mode === 'dig') === (rows !== undefined)),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const optionsFor = (mode: ModeId, level = 1): Options =>
  mode === 'dig' ? { mode, level, rows: DIG_ROWS[0] } : { mode, level };

export const linesName = (lines: number) => phrase(`${lines} 行`, `${lines} lines`);

export function modeOf({ mode, level, rows }: Options): Mode {
  const { name, race, still } = MODES[mode];
  const usual: Mode = {
    id: mode,
    table: mode,
    name,
    ranksBy: race ? 'time' : 'score',
    ...(race && { givingUp: 'free', readyGo: true }),
    ...(still && { allowsUndo: true, undoesEnd: true }),
  };
  if (rows) return { ...usual, table: `${mode}/${rows}`, name: joined(name, linesName(rows)) };
  if (level === 1) return usual;
  // The level multiplies every score, so each starting level has a table of its own.
  const from = phrase(`${level} 级起步`, `From level ${level}`);
  return { ...usual, table: `${mode}/${level}`, name: joined(name, from) };
}

/** Rounded here, so that no machine's last digit of a power can change a replay. */
const CURVE = Array.from({ length: INSTANT_LEVEL - 1 }, (_, n) => Math.round(1e6 * (0.8 - 0.007 * n) ** n));

/** The microseconds that a row takes to fall, or 0 for none at all. Whole milliseconds are too coarse for high levels. */
export function rowTime(mode: ModeId, level: number): number {
  if (mode === 'classic') return 1000 * (500 - 50 * (Math.min(level, MAX_CLASSIC_LEVEL) - 1));
  return level < INSTANT_LEVEL ? CURVE[level - 1] : 0;
}
