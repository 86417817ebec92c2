import * as v from 'valibot';
import { sizeName } from '../../grid.ts';
import type { Mode } from '../../play/game.ts';
import { keysOf, type Schema, whole } from '../../schema.ts';
import { joined, levelName, phrase } from '../../text.ts';
import { numberOf } from './map.ts';
import { type Drawing, isSound } from './plan.ts';

export const MODE_NAMES = {
  endless: phrase('无尽', 'Endless'),
  levels: phrase('闯关', 'Levels'),
  adventure: phrase('冒险', 'Adventure'),
};

export const ARENAS = {
  walls: phrase('围墙', 'Walls'),
  wrap: phrase('穿墙', 'Wrap-around'),
  obstacles: phrase('障碍', 'Obstacles'),
};

/** Each has an odd number of rows, and so a middle one to start on. */
export const SIZES = {
  small: { columns: 12, rows: 9 },
  medium: { columns: 17, rows: 15 },
  large: { columns: 30, rows: 21 },
};

export const SPEEDS = [
  { stepMs: 200, name: phrase('慢速', 'Slow') },
  { stepMs: 135, name: phrase('中速', 'Normal') },
  { stepMs: 95, name: phrase('快速', 'Fast') },
  { stepMs: 65, name: phrase('极速', 'Frantic') },
];

export const FOOD_AMOUNTS = [1, 3, 5];
export const LEVEL_STEP_MS = [500, 400, 300, 200, 100];

const drawingSchema: Schema<Drawing> = v.array(v.string());

/** A level of the Adventure. */
const stageSchema = v.object({
  id: whole(1),
  drawing: drawingSchema,
  /** How much is to be eaten, and in what time. */
  goal: whole(1, 200),
  seconds: whole(1, 3600),
  /** What the food is, where it moves. */
  prey: v.optional(v.picklist(['beetle', 'mouse'])),
});
export type Stage = v.InferOutput<typeof stageSchema>;

/** Options spell a game out in full, so that retuning a choice leaves saves and replays as they were. */
export const optionsSchema = v.pipe(
  v.object({
    columns: whole(6, 30),
    rows: whole(3, 30),
    stepMs: whole(50, 1000),
    /** How much lies on the board at once. */
    food: whole(1, 9),
    arena: v.picklist(keysOf(ARENAS)),
    /** Only in Levels. */
    level: v.optional(whole(1, LEVEL_STEP_MS.length)),
    stage: v.optional(stageSchema),
  }),
  v.check(
    ({ stage, level, arena, ...size }) =>
      !stage || (!level && arena !== 'obstacles' && isSound(stage.drawing, size)),
  ),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const ENDLESS: Options = { ...SIZES.medium, stepMs: 135, food: 1, arena: 'walls' };

export const levelOptions = (level: number, board = ENDLESS): Options => ({
  ...board,
  stepMs: LEVEL_STEP_MS[level - 1],
  level,
});

export const paceName = (stepMs: number) => phrase(`每步 ${stepMs} 毫秒`, `${stepMs} ms a step`);

export function modeOf(options: Options): Mode {
  const { stepMs, food, arena, level, stage } = options;
  if (stage) {
    const name = joined(MODE_NAMES.adventure, levelName(numberOf(stage.id)));
    return { id: 'adventure', table: `adventure/${stage.id}`, name, ranksBy: 'time' };
  }
  if (level) {
    const name = joined(MODE_NAMES.levels, phrase(`从第 ${level} 关开始`, `From level ${level}`));
    return { id: 'levels', table: `levels/${level}`, name, ranksBy: 'score', hasGoal: true };
  }
  const size = sizeName(options);
  const speed = SPEEDS.find((one) => one.stepMs === stepMs)?.name ?? paceName(stepMs);
  // The name mentions only what differs from the plain game.
  const details = [
    size !== sizeName(ENDLESS) && size,
    stepMs !== ENDLESS.stepMs && speed,
    food !== ENDLESS.food && phrase(`${food} 份食物`, `${food} foods`),
    arena !== ENDLESS.arena && ARENAS[arena],
  ].filter((detail) => detail !== false);
  return {
    id: 'endless',
    table: ['endless', size, stepMs, food, arena].join('/'),
    name: joined(MODE_NAMES.endless, ...details),
    ranksBy: 'score',
  };
}
