import { Random, seedFrom } from '../../random.ts';
import type { Layout } from './layouts.ts';
import { dealable, type Options } from './options.ts';
import type { Shift } from './shifts.ts';

type Board = readonly [columns: number, rows: number, shift: Shift] | Exclude<Layout, 'rectangle'>;

/** The seconds and the reshuffles come from simulated play: `npm run tune` works them out, as docs/link.md explains. */
const TABLE: readonly (readonly [board: Board, kinds: number, seconds: number, shuffles: number])[] = [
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

export const LEVEL_COUNT = TABLE.length;

/** Levels count from 1. */
export function levelOptions(level: number): Options {
  const [board, kinds, seconds, shuffles] = TABLE[level - 1];
  const [layout, [columns, rows, shift]] =
    typeof board === 'string' ? [board, [0, 0, 'none'] as const] : ['rectangle' as const, board];
  return dealable({ mode: 'adventure', level, layout, columns, rows, shift, kinds, seconds, shuffles });
}

const DAILY_LEVELS = { first: 7, count: 24 };

/** A day borrows the board and the limits of a level from the middle of the adventure. The date seeds its deal. */
export function dailyOptions(date: string): Options {
  const borrowed = DAILY_LEVELS.first + Random.fromSeed(seedFrom(date)).below(DAILY_LEVELS.count);
  const { level: _, ...options } = levelOptions(borrowed);
  return { ...options, mode: 'daily', date };
}
