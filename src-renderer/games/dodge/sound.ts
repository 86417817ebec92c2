import type { Tune } from '../../audio/music.ts';
import { run } from '../../audio/sounds.ts';
import { type Note, pentatonic } from '../../audio/synth.ts';

/** A skipping tune in the mode on 6 (羽), over a bass that bounces by octaves. */
export const MUSIC: Tune = {
  stepsPerMinute: 276,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.49,
      notes: `
        6, 0 0 3 0 0 2 0 | 3 0 5 3 0 2 1 0 | 6, 0 0 3 0 0 5 0 | 6 - 0 5 3 - 0 0
        2 0 0 6 0 0 5 0 | 3 0 2 3 0 1 6, 0 | 5, 0 1 0 2 0 3 2 | 6, - - 0 0 0 0 0
        6 0 6 5 0 3 5 0 | 1' - 0 6 5 0 3 0 | 5 0 5 3 0 2 3 0 | 6 - 0 3 2 0 1 0
        2 0 0 3 0 0 5 0 | 6 0 0 1' 0 0 2' 0 | 1' 6 5 0 3 0 5 0 | 6 - - 0 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.46,
      notes: `
        6, 0 6 0 6, 0 6 0 | 1 0 1' 0 1 0 5 0 | 6, 0 6 0 6, 0 6 0 | 3 0 3' 0 3 0 5 0
        2 0 2' 0 2 0 6 0 | 1 0 1' 0 1 0 5 0 | 5, 0 5 0 3 0 5 0 | 6, 0 6 0 6, 0 3 0`,
    },
    { voice: 'noise', root: 108, gain: 0.03, notes: '0 0 1 0 0 0 1 0' },
  ],
};

export const START = run('pluck', [-1, 2, 4], 0.05, 0.25, 0.5);
export const WARNING = run('bell', [9, 9], 0.16, 0.18, 0.35);
export const ENTRY: Note[] = [{ voice: 'wood', pitch: 62, slide: 14, length: 0.14, gain: 0.7 }];

export const CRASH: Note[] = [
  { voice: 'noise', pitch: 90, slide: -36, length: 0.3, gain: 0.5 },
  { voice: 'pluck', pitch: 57, slide: -19, length: 0.45, gain: 0.9 },
];

/** Each colour knocks on a note of its own, and a crowd knocks more softly. */
export const bounceSound = (colour: number, balls: number): Note[] => [
  { voice: 'wood', pitch: pentatonic(colour - 2), length: 0.06, gain: 0.4 / Math.sqrt(balls) },
];
