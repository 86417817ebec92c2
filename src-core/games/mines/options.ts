import * as v from 'valibot';
import { type Size, sizeName } from '../../grid.ts';
import type { Mode } from '../../play/game.ts';
import { keysOf, whole } from '../../schema.ts';
import { joined, phrase } from '../../text.ts';

export const LEVEL_NAMES = {
  beginner: phrase('初级', 'Beginner'),
  intermediate: phrase('中级', 'Intermediate'),
  expert: phrase('高级', 'Expert'),
  custom: phrase('自定义', 'Custom'),
};
export type Level = keyof typeof LEVEL_NAMES;

export const LEVELS = {
  beginner: { columns: 9, rows: 9, mines: 10 },
  intermediate: { columns: 16, rows: 16, mines: 40 },
  expert: { columns: 30, rows: 16, mines: 99 },
};

export const LARGEST: Size = { columns: 50, rows: 30 };
export const MAX_CELLS = LARGEST.columns * LARGEST.rows;

/** Wherever the first click falls, the mines fit outside the area that it opens. */
export const mostMines = ({ columns, rows }: Size) =>
  columns * rows - Math.min(3, columns) * Math.min(3, rows);

export const optionsSchema = v.pipe(
  v.object({
    level: v.picklist(keysOf(LEVEL_NAMES)),
    columns: whole(1, LARGEST.columns),
    rows: whole(1, LARGEST.rows),
    mines: whole(1),
    noGuess: v.boolean(),
    /** A lost game keeps the cells that its last move opened. */
    keepsLastMove: v.optional(v.boolean()),
  }),
  v.check((options) => options.mines <= mostMines(options)),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const standard = (level: keyof typeof LEVELS, noGuess = true): Options => ({
  level,
  ...LEVELS[level],
  noGuess,
});

export const fieldKind = (noGuess: boolean) =>
  noGuess ? phrase('无猜', 'No-guess') : phrase('随机', 'Random');

export function modeOf(options: Options): Mode {
  const { level, mines, noGuess } = options;
  const size = sizeName(options);
  const details =
    level === 'custom' ? [size, phrase(`${mines} 雷`, mines === 1 ? '1 mine' : `${mines} mines`)] : [];
  return {
    id: level,
    table: [level, size, mines, noGuess ? 'no-guess' : 'random'].join('/'),
    name: joined(LEVEL_NAMES[level], ...details, fieldKind(noGuess)),
    ranksBy: 'time',
    givingUp: 'free',
  };
}
