import type { Tune } from '../../audio/music.ts';
import { type Note, pentatonic } from '../../audio/synth.ts';

/** A winding tune in the mode on 5 (徵), over a walking bass and a woodblock. */
export const MUSIC: Tune = {
  stepsPerMinute: 222,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.5,
      notes: `
        5, 6, 1 6, 1 2 1 2 | 3 - 2 3 5 - 0 0 | 6 5 3 5 3 2 3 2 | 1 - 6, 1 2 - 0 0
        5, 6, 1 6, 1 2 1 2 | 3 - 5 3 6 - 0 5 | 3 2 1 2 1 6, 1 6, | 5, - - 0 5 0 5, 0
        2 - 0 2 3 2 1 2 | 5 - 0 5 6 5 3 5 | 1' - 6 - 5 6 5 3 | 2 - - 3 2 - 0 0
        6, - 0 6, 1 6, 5, 6, | 2 - 0 2 3 2 1 2 | 5 - 3 - 2 3 1 6, | 5, - - - 0 0 0 0
        0 0 5 0 0 0 6 5 | 0 0 3 0 0 0 0 0 | 0 0 6 0 0 0 5 3 | 0 0 2 0 0 0 0 0
        0 0 5 0 0 0 6 1' | 0 0 6 0 0 0 0 0 | 3 - 2 - 1 - 6, - | 5, - - - 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.38,
      notes: `
        5, 0 2 0 5 0 2 0 | 1 0 5 0 3 0 5 0 | 6, 0 3 0 6 0 3 0 | 2 0 6 0 2 0 6, 0
        5, 0 2 0 5 0 2 0 | 6, 0 3 0 6 0 3 0 | 1 0 5 0 2 0 6, 0 | 5, 0 2 0 5, - - 0`,
    },
    { voice: 'wood', root: 84, gain: 0.07, notes: '0 0 5, 0 0 0 5, 0 | 0 0 5, 0 0 2 5, 0' },
  ],
};

export const TURN: Note[] = [{ voice: 'wood', pitch: 67, slide: 3, length: 0.05, gain: 0.25 }];

export const CRASH: Note[] = [
  { voice: 'wood', pitch: 50, slide: -14, length: 0.3, gain: 1 },
  { voice: 'noise', pitch: 72, slide: -24, length: 0.22, gain: 0.45 },
];

export const WARP: Note[] = [{ voice: 'soft', pitch: 64, slide: 19, length: 0.18, gain: 0.45 }];

const MEALS_PER_CLIMB = 10;

/** A gulp and a chime, `at` seconds from now. Each meal rings a note higher, and every tenth starts over. */
export function mealSound(eaten: number, at: number): Note[] {
  const step = (eaten - 1) % MEALS_PER_CLIMB;
  return [
    { voice: 'wood', pitch: 60, slide: 12, at, length: 0.09, gain: 0.6 },
    { voice: 'bell', pitch: pentatonic(step), at: at + 0.04, length: 0.4, gain: 0.5 },
  ];
}
