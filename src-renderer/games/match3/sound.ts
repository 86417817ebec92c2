import type { Blast } from '../../../src-core/games/match3/blasts.ts';
import type { Thing } from '../../../src-core/games/match3/tiles.ts';
import type { Tune } from '../../audio/music.ts';
import { run } from '../../audio/sounds.ts';
import { type Note, pentatonic } from '../../audio/synth.ts';

/** In the 羽 mode, which comes home to 6. Six steps make a bar, so it sways. */
export const MUSIC: Tune = {
  stepsPerMinute: 204,
  parts: [
    {
      voice: 'bell',
      root: 72,
      gain: 0.4,
      notes: `
        6, - 3 2 - 3 | 6 - - 5 - 3 | 2 - 1 2 3 5 | 3 - - - 0 0
        6, - 3 2 - 3 | 1' - - 6 - 5 | 3 - 2 1 - 5, | 6, - - - 0 0
        3 5 6 1' - 6 | 2' - - 1' - 6 | 5 - 6 5 3 2 | 3 - - - 0 5
        6 - 5 3 - 1 | 2 - 5 3 - - | 2 1 6, 5, - 1 | 6, - - - 0 0
        0 0 0 3' - - | 0 0 0 1' - - | 0 0 0 2' - 1' | 6 - - 0 0 0
        0 0 0 6 - - | 0 0 0 5 - - | 0 0 0 3 - 5 | 6 - - 0 0 0`,
    },
    {
      voice: 'pluck',
      root: 60,
      gain: 0.24,
      notes: `
        6, 3 6 0 3 0 | 1 5 1' 0 5 0 | 5, 2 5 0 2 0 | 1 3 5 0 3 0
        6, 3 6 0 3 0 | 2 6 2' 0 6 0 | 5, 2 5 0 2 0 | 6, 3 6 0 1 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.4,
      notes: `
        6, - - - - - | 1 - - - - - | 5, - - - - - | 1 - - - - -
        6, - - - - - | 2 - - - - - | 5, - - - - - | 6, - - - - -`,
    },
  ],
};

export const SWAP: readonly Note[] = [{ voice: 'noise', pitch: 88, slide: 10, length: 0.12, gain: 0.2 }];
export const LAND: readonly Note[] = run('wood', [-7, -4], 0.03, 0.06, 0.3);

const sweep = (slide: number): Note[] => [
  { voice: 'noise', pitch: 96 - slide / 2, slide, length: 0.35, gain: 0.35 },
  { voice: 'soft', pitch: 79 - slide / 2, slide, length: 0.28, gain: 0.35 },
];

const boom = (at: number, length: number): Note[] => [
  { voice: 'pluck', pitch: 48, slide: -14, at, length, gain: 1 },
  { voice: 'noise', pitch: 66, slide: -24, at, length, gain: 0.8 },
];

export const BLAST_SOUNDS: Record<Blast['shape'], readonly Note[]> = {
  row: sweep(24),
  column: sweep(-24),
  bomb: boom(0, 0.5),
  rainbow: run('bell', [3, 5, 6, 8, 9, 11, 13], 0.048, 0.45, 0.35),
  board: [...run('bell', [0, 2, 4, 6, 8, 10, 12, 15], 0.047, 0.9, 0.4), ...boom(0.38, 1.3)],
};

const rustle = (pitch: number, slide: number): Note => ({
  voice: 'noise',
  pitch,
  slide,
  length: 0.16,
  gain: 0.25,
});

export const BLOW_SOUNDS: Partial<Record<Thing | 'ice', readonly Note[]>> = {
  ice: [...run('bell', [14, 12], 0.03, 0.18, 0.2), rustle(118, -4)],
  crate: [...run('wood', [-9, -11, -8], 0.035, 0.1, 0.7), rustle(74, -10)],
  chest: [...run('wood', [-9], 0, 0.1, 0.7), ...run('bell', [1], 0, 0.2, 0.3)],
  vine: [rustle(92, 12), ...run('pluck', [-3], 0, 0.15, 0.4)],
  moss: [rustle(80, -14)],
  fruit: run('bell', [3, 5, 8], 0.07, 0.5, 0.45),
};

export const SPREAD: readonly Note[] = [{ voice: 'soft', pitch: 50, slide: 5, length: 0.3, gain: 0.5 }];
export const COLLECT: readonly Note[] = run('wood', [10], 0, 0.05, 0.2);

/** The gems of a finale light up along the scale. */
export const chargeSound = (index: number) => run('bell', [index % 12], 0, 0.25, 0.3);

/** Two octaves up, where the bells would turn shrill. */
const HIGHEST_STEP = 10;

/** Each step of a cascade rings one note further up the scale. */
export function clearSound(chain: number): Note[] {
  const step = Math.min(chain, HIGHEST_STEP);
  return [
    { voice: 'pluck', pitch: pentatonic(step - 1), length: 0.35, gain: 0.65 },
    ...run('bell', [step + 2, step + 4], 0.05, 0.45, 0.35),
    { voice: 'noise', pitch: 114, slide: -6, length: 0.1, gain: 0.12 },
  ];
}
