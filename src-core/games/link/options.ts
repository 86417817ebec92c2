import * as v from 'valibot';
import { MAX_SIDE } from '../../board-file/read.ts';
import { type Grid, gridSchema, sizeName, STONE } from '../../grid.ts';
import type { Mode } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { keysOf, whole } from '../../schema.ts';
import { compose, joined, levelName, phrase } from '../../text.ts';
import { findOddKind, MAX_TILES } from './board.ts';
import { type Layout, LAYOUT_IDS, layoutName, shapeOf } from './layouts.ts';
import { numberOf } from './map.ts';
import { OBSTACLE_IDS, OBSTACLES, obstaclesSchema } from './obstacles.ts';
import { type Shift, SHIFT_IDS, SHIFTS } from './shifts.ts';

export const MODE_NAMES = {
  classic: phrase('经典', 'Classic'),
  adventure: phrase('闯关', 'Adventure'),
  challenge: phrase('挑战', 'Challenge'),
  relaxed: phrase('休闲', 'Relaxed'),
  daily: phrase('每日一局', 'Daily'),
  custom: phrase('自定义', 'Custom'),
};
export type ModeId = keyof typeof MODE_NAMES;

/** Every picture set has this many faces. */
export const FACES = 40;
export const MAX_SECONDS = 3600;

/** Options spell a game out in full, so that retuning a level leaves its saves and replays as they were. */
export const optionsSchema = v.pipe(
  v.object({
    mode: v.picklist(keysOf(MODE_NAMES)),
    layout: v.picklist(LAYOUT_IDS),
    columns: whole(1, MAX_SIDE),
    rows: whole(1, MAX_SIDE),
    kinds: whole(1, MAX_TILES / 2),
    shift: v.picklist(SHIFT_IDS),
    /** 0 for no time limit. */
    seconds: whole(0, MAX_SECONDS),
    /** Its id, which is not its number on the map. */
    level: v.optional(whole(1)),
    /** Reshuffles to start with, where they are limited. */
    shuffles: v.optional(whole()),
    date: v.optional(v.pipe(v.string(), v.isoDate())),
    /** A board from a file, played as it is. */
    board: v.optional(gridSchema(MAX_SIDE, STONE)),
    obstacles: v.optional(obstaclesSchema),
    /** Without one, the board is to be cleared. */
    goal: v.optional(v.picklist(['rescue', 'gather'])),
    /** The first deal opens with a pair of no turn, one of one, and one of two. */
    guided: v.optional(v.boolean()),
    /** A hint stays while other pairs are taken. */
    lastingHints: v.optional(v.boolean()),
  }),
  v.check(({ board, columns, rows }) =>
    board
      ? board.columns === columns &&
        board.rows === rows &&
        board.cells.some((kind) => kind > 0) &&
        !findOddKind(board)
      : columns * rows > 1,
  ),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

const RECTANGLE = { layout: 'rectangle', shift: 'none' } as const;
export const CLASSIC: Options = {
  ...RECTANGLE,
  mode: 'classic',
  columns: 10,
  rows: 8,
  kinds: 20,
  seconds: 120,
};
export const RELAXED: Options = {
  ...RECTANGLE,
  mode: 'relaxed',
  columns: 18,
  rows: 8,
  kinds: 36,
  seconds: 0,
};

export const CHALLENGE: Options = {
  ...RECTANGLE,
  mode: 'challenge',
  columns: 14,
  rows: 8,
  kinds: 24,
  seconds: 270,
  shuffles: 3,
};

/** The size and the number of pairs of a layout; a rectangle has the size given. */
export function measure(layout: Layout, columns: number, rows: number) {
  const shape = shapeOf(layout, { columns, rows }, Random.fromSeed(0));
  return { columns: shape.columns, rows: shape.rows, pairs: shape.cells.filter(Boolean).length / 2 };
}

/** The nearest options that can be dealt afresh. Shapes have their own size, and a shift would collapse them. */
export function dealable(options: Options): Options {
  const { board: _, guided: __, ...wish } = options;
  const { columns, rows, pairs } = measure(wish.layout, wish.columns, wish.rows);
  const shift = wish.layout === 'rectangle' ? wish.shift : 'none';
  return { ...wish, columns, rows, shift, kinds: Math.min(wish.kinds, pairs, FACES) };
}

export function optionsForBoard(board: Grid, shift: Shift = 'none'): Options {
  const kinds = new Set(board.cells.filter((kind) => kind > 0)).size;
  return { ...RELAXED, columns: board.columns, rows: board.rows, kinds, shift, board };
}

export const kindsName = (kinds: number) => phrase(`${kinds}\u00A0种`, `${kinds}\u00A0kinds`);

export function modeOf(options: Options): Mode {
  const { mode, layout, kinds, shift, seconds, level, date, board } = options;
  const name = MODE_NAMES[mode];
  if (mode === 'classic') return { id: mode, table: mode, name, ranksBy: 'score', wonByARound: true };
  if (mode === 'challenge') return { id: mode, table: mode, name, ranksBy: 'score', hasGoal: true };
  if (level) {
    return {
      id: mode,
      table: `${mode}/${level}`,
      name: joined(name, levelName(numberOf(level))),
      ranksBy: 'score',
      hasGoal: true,
    };
  }
  if (date)
    return {
      id: mode,
      table: `${mode}/${date}`,
      name: joined(name, date),
      ranksBy: 'score',
      hasGoal: true,
      fixedDeal: true,
    };

  const size = sizeName(options);
  const file = board && seedFrom(board.cells.join()).toString(16);
  const shape = file
    ? phrase(`文件 ${size}`, `File ${size}`)
    : layout === 'rectangle'
      ? size
      : layoutName(layout);
  const obstacles = OBSTACLE_IDS.flatMap((id) =>
    options.obstacles?.[id] ? [[id, options.obstacles[id]] as const] : [],
  );
  const details = [
    kindsName(kinds),
    ...(shift === 'none' ? [] : [SHIFTS[shift].name]),
    ...obstacles.map(([id, count]) => compose((language) => `${OBSTACLES[id].name[language]}\u00A0${count}`)),
    ...(seconds ? [phrase(`${seconds} 秒`, `${seconds} s`)] : []),
  ];
  return {
    // Opening a file does not end a Relaxed game.
    id: file ? 'file' : mode,
    table: [mode, file ?? layout, size, kinds, shift, seconds, ...obstacles.flat()].join('/'),
    name: joined(name, shape, ...details),
    ranksBy: seconds ? 'score' : 'time',
    allowsUndo: mode === 'relaxed',
    wonByARound: seconds > 0,
  };
}
