import { Random, seedFrom } from '../../random.ts';
import type { Layout } from './layouts.ts';
import type { Obstacle, Obstacles } from './obstacles.ts';
import { dealable, type Options } from './options.ts';
import type { Shift } from './shifts.ts';

type Board = readonly [columns: number, rows: number, shift: Shift] | Exclude<Layout, 'rectangle'>;

/** The seconds and the reshuffles come from simulated play: `npm run tune` works them out, as docs/link.md explains. */
type Row = readonly [board: Board, kinds: number, seconds: number, shuffles: number];

/** Levels 1 to 36. Dailies borrow from them, so they never change. */
const PLAIN: readonly Row[] = [
  [[12, 7, 'none'], 14, 135, 1],
  ['diamond', 15, 85, 1],
  [[12, 7, 'down'], 16, 150, 2],
  ['heart', 19, 150, 1],
  [[12, 7, 'up'], 18, 160, 2],
  [[12, 7, 'left'], 16, 165, 2],
  ['scattered', 20, 90, 1],
  [[12, 7, 'right'], 18, 170, 2],
  ['lantern', 21, 110, 1],
  [[12, 8, 'split-vertical'], 22, 150, 1],
  ['pagoda', 23, 120, 1],
  [[12, 8, 'split-horizontal'], 22, 170, 1],
  ['bridge', 24, 115, 1],
  [[14, 8, 'gather-vertical'], 24, 230, 2],
  ['coin', 24, 130, 1],
  [[14, 8, 'gather-horizontal'], 22, 250, 2],
  ['fan', 27, 120, 1],
  [[14, 8, 'shear-horizontal'], 24, 190, 2],
  ['sailboat', 28, 110, 1],
  [[14, 8, 'shear-vertical'], 28, 220, 2],
  ['teapot', 27, 195, 2],
  [[14, 8, 'outward'], 28, 185, 1],
  ['fish', 28, 180, 2],
  [[14, 8, 'inward'], 24, 240, 3],
  ['butterfly', 32, 145, 1],
  [[16, 9, 'down'], 32, 305, 2],
  ['maze', 36, 115, 1],
  [[16, 9, 'split-horizontal'], 32, 255, 2],
  ['rampart', 33, 190, 1],
  [[16, 9, 'left'], 28, 290, 2],
  [[18, 10, 'none'], 32, 320, 1],
  [[18, 10, 'shear-vertical'], 36, 325, 2],
  [[18, 10, 'outward'], 36, 300, 1],
  [[18, 10, 'gather-vertical'], 36, 385, 2],
  [[18, 10, 'shear-horizontal'], 32, 275, 2],
  [[18, 10, 'inward'], 32, 410, 3],
];

/** How a level is timed: see `npm run tune`. */
export type Effort = 'easy' | 'fair' | 'hard';
type Twist = Obstacles & { readonly goal?: Options['goal']; readonly teaches?: Obstacle };

/** Levels 37 to 72, six to a chapter. */
const TWISTED: readonly Readonly<[...Row, Effort, Twist]>[] = [
  [[10, 6, 'none'], 10, 90, 1, 'easy', { stones: 4, teaches: 'stones' }],
  ['coin', 18, 105, 1, 'fair', { stones: 4 }],
  [[12, 7, 'down'], 17, 90, 1, 'hard', { stones: 6 }],
  [[12, 7, 'none'], 14, 110, 1, 'easy', { goal: 'gather' }],
  ['heart', 20, 110, 1, 'fair', { stones: 6, goal: 'gather' }],
  [[14, 7, 'left'], 18, 115, 2, 'hard', { stones: 8 }],
  [[10, 6, 'none'], 10, 120, 1, 'easy', { hidden: 6, teaches: 'hidden' }],
  ['fish', 22, 190, 1, 'fair', { hidden: 10 }],
  [[12, 8, 'up'], 20, 200, 2, 'hard', { hidden: 12, stones: 4 }],
  ['diamond', 14, 115, 1, 'easy', { hidden: 8, goal: 'gather' }],
  [[12, 8, 'split-horizontal'], 20, 200, 2, 'fair', { hidden: 10, stones: 6 }],
  ['butterfly', 28, 205, 1, 'hard', { hidden: 16, stones: 6 }],
  [[10, 7, 'none'], 12, 110, 1, 'easy', { ice: 8, teaches: 'ice' }],
  [[12, 8, 'none'], 20, 110, 1, 'easy', { ice: 8, goal: 'rescue' }],
  [[14, 8, 'down'], 22, 140, 1, 'hard', { ice: 16, stones: 4 }],
  ['pagoda', 18, 45, 1, 'easy', { ice: 8, goal: 'rescue' }],
  [[14, 8, 'split-vertical'], 24, 170, 1, 'fair', { ice: 14, hidden: 8 }],
  [[16, 9, 'none'], 30, 150, 1, 'hard', { ice: 16, stones: 8, goal: 'rescue' }],
  ['scattered', 18, 100, 1, 'easy', { stones: 8, hidden: 6 }],
  [[14, 8, 'shear-horizontal'], 22, 140, 1, 'fair', { stones: 10, goal: 'gather' }],
  ['rampart', 30, 210, 2, 'hard', { stones: 10, hidden: 12 }],
  ['fan', 22, 95, 1, 'easy', { stones: 4, ice: 8, goal: 'gather' }],
  [[14, 8, 'outward'], 26, 165, 2, 'fair', { stones: 12, ice: 10 }],
  [[16, 9, 'gather-vertical'], 26, 300, 2, 'hard', { stones: 10, hidden: 12 }],
  [[10, 7, 'none'], 12, 100, 1, 'easy', { fuses: 2, teaches: 'fuses' }],
  ['lantern', 21, 100, 1, 'fair', { fuses: 3, hidden: 6 }],
  [[14, 8, 'right'], 22, 135, 2, 'hard', { fuses: 4, stones: 6 }],
  ['bridge', 20, 85, 1, 'easy', { fuses: 2, goal: 'gather' }],
  [[14, 8, 'shear-vertical'], 26, 125, 1, 'fair', { fuses: 3, ice: 12, goal: 'rescue' }],
  [[16, 9, 'split-horizontal'], 30, 255, 1, 'hard', { fuses: 5, hidden: 12, ice: 10 }],
  ['sailboat', 24, 125, 1, 'easy', { stones: 4, ice: 8, fuses: 2 }],
  ['teapot', 26, 210, 1, 'fair', { hidden: 12, ice: 12, goal: 'rescue' }],
  [[16, 9, 'down'], 30, 290, 2, 'hard', { stones: 8, hidden: 12, ice: 14, fuses: 3 }],
  ['maze', 28, 125, 1, 'easy', { hidden: 8, fuses: 2, goal: 'gather' }],
  [[16, 9, 'inward'], 26, 250, 2, 'fair', { stones: 8, ice: 14, goal: 'rescue' }],
  [[18, 10, 'outward'], 34, 365, 2, 'hard', { stones: 12, hidden: 16, ice: 18, fuses: 5 }],
];

export const effortOf = (id: number) => TWISTED[id - 1 - PLAIN.length]?.[4];
/** The obstacle that a level brings in. */
export const lessonOf = (id: number) => TWISTED[id - 1 - PLAIN.length]?.[5].teaches;

/** By its id. */
export function levelOptions(level: number): Options {
  const [board, kinds, seconds, shuffles, , twist] =
    level > PLAIN.length ? TWISTED[level - 1 - PLAIN.length] : [...PLAIN[level - 1], undefined, undefined];
  const [layout, [columns, rows, shift]] =
    typeof board === 'string' ? [board, [0, 0, 'none'] as const] : ['rectangle' as const, board];
  const { goal, teaches: _, ...obstacles } = twist ?? {};
  const plain = dealable({
    mode: 'adventure',
    level,
    layout,
    columns,
    rows,
    shift,
    kinds,
    seconds,
    shuffles,
  });
  return { ...plain, ...(twist && { obstacles }), ...(goal && { goal }) };
}

const DAILY_LEVELS = { first: 7, count: 24 };

/** A day borrows the board and the limits of a level from the middle of the adventure. The date seeds its deal. */
export function dailyOptions(date: string): Options {
  const borrowed = DAILY_LEVELS.first + Random.fromSeed(seedFrom(date)).below(DAILY_LEVELS.count);
  const { level: _, ...options } = levelOptions(borrowed);
  return { ...options, mode: 'daily', date };
}
