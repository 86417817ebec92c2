import type { Tune } from '../../audio/music.ts';
import { run } from '../../audio/sounds.ts';
import type { Note } from '../../audio/synth.ts';

/** Slow and sparse, in the mode on 6 (羽调), so that it leaves room to think. */
export const MUSIC: Tune = {
  stepsPerMinute: 104,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.48,
      notes: `
        6, - - 1 2 - 3 - | 2 - 1 - 6, - - 0 | 0 0 3 - 5 - 6 5 | 3 - - - 0 0 0 0
        2 - - 3 5 - 3 - | 1 - 2 1 6, - - 0 | 0 0 5, - 1 - 2 1 | 6, - - - 0 0 0 0
        6 - - - 5 - 6 1' | 6 - 5 - 3 - - 0 | 0 0 2 - 3 5 3 1 | 2 - - - 0 0 0 0
        3 - - 2 1 - 6, - | 2 - - 1 5, - - 0 | 0 0 3, - 5, - 1 - | 6, - - - 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.44,
      notes: `
        6, - - - 3 - - - | 2 - - - 6 - - - | 1 - - - 5 - - - | 6, - - - 3 - 6 -
        2 - - - 6 - - - | 6, - - - 3 - - - | 5, - - - 2 - - - | 6, - - - 3 - - -`,
    },
    {
      // Five bars against the tune's sixteen, so the bell seldom falls in the same place.
      voice: 'bell',
      root: 84,
      gain: 0.1,
      notes: `0 0 0 0 0 0 0 0 | 0 0 0 0 0 0 3 - | 0 0 0 0 0 0 0 0 | 0 0 0 0 0 0 0 0 | 0 0 0 0 6, - - 0`,
    },
  ],
};

const TAP: Note[] = [{ voice: 'wood', pitch: 79, length: 0.07, gain: 0.55 }];
/** The larger the area, the further its ripple climbs. */
const RIPPLES = [2, 3, 4, 5, 6].map((notes) => [
  ...TAP,
  ...run('pluck', [0, 2, 3, 4, 5, 7].slice(0, notes), 0.04, 0.28, 0.3),
]);

export const openingSound = (cells: number): Note[] =>
  cells === 1 ? TAP : RIPPLES[Math.min(RIPPLES.length - 1, Math.floor(Math.log2(cells)) - 1)];

export const MARK_SOUNDS = {
  flag: [
    { voice: 'noise', pitch: 96, slide: 10, length: 0.06, gain: 0.12 },
    { voice: 'wood', pitch: 69, slide: 7, at: 0.02, length: 0.11, gain: 0.7 },
  ],
  question: [{ voice: 'soft', pitch: 76, slide: 5, length: 0.16, gain: 0.45 }],
  blank: [{ voice: 'wood', pitch: 76, slide: -7, length: 0.09, gain: 0.5 }],
} satisfies Record<string, Note[]>;

/** A muffled thud, and its rumble. */
export const EXPLOSION: Note[] = [
  { voice: 'wood', pitch: 48, slide: -20, length: 0.55, gain: 1 },
  { voice: 'noise', pitch: 69, slide: -30, length: 0.9, gain: 0.7 },
  { voice: 'noise', pitch: 52, slide: -12, at: 0.18, length: 0.8, gain: 0.5 },
];
