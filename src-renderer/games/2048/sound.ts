import { rankOf } from '../../../src-core/games/2048/slide.ts';
import type { Tune } from '../../audio/music.ts';
import { run } from '../../audio/sounds.ts';
import { type Note, pentatonic } from '../../audio/synth.ts';

/** An unhurried tune in three time, for long games. Its pairs of equal notes lead to the note above. */
export const MUSIC: Tune = {
  stepsPerMinute: 138,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.48,
      notes: `
        1 0 1 2 - - | 2 0 2 3 - - | 5 - 3 2 - 1 | 6, - - - 0 0
        3 0 3 5 - - | 5 0 5 6 - - | 1' - 6 5 - 3 | 2 - - - 0 0
        6 - 5 6 - 3 | 5 - 3 2 - - | 3 - 2 1 - 6, | 5, - - - 0 0
        6, 0 6, 1 - - | 1 0 1 2 - 3 | 5 - 3 2 - 6, | 1 - - - 0 0
        0 0 0 0 0 0 | 0 0 0 6 5 3 | 0 0 0 0 0 0 | 0 0 0 3 2 6,
        0 0 0 0 0 0 | 0 0 0 1' 6 5 | 3 - - 2 - - | 1 - - - 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.38,
      notes: `
        1 - 5 - 3' - | 2 - 6 - 2' - | 3 - 5 - 1' - | 6, - 3 - 6 -
        1 - 5 - 1' - | 6, - 3 - 1' - | 5, - 2 - 6 - | 5, - 2 - 5 -`,
    },
    { voice: 'bell', root: 84, gain: 0.07, notes: '0 0 0 0 0 0 | 0 0 0 0 0 0 | 0 0 0 0 0 0 | 0 0 0 5 - -' },
  ],
};

export const BLOCKED: Note[] = [{ voice: 'wood', pitch: 52, slide: -3, length: 0.09, gain: 0.5 }];

export const FANFARE: Note[] = [
  ...run('pluck', [0, 0, 2, 2, 3, 3, 5, 7], 0.08, 0.5),
  ...[5, 8, 10].map((step): Note => ({
    voice: 'bell',
    pitch: pentatonic(step),
    at: 0.66,
    length: 1.8,
    gain: 0.4,
  })),
];

/** A brush and a click, and a note for each size of tile that was made: the larger, the higher. */
export const slideSound = (made: readonly number[]): Note[] => [
  { voice: 'noise', pitch: 80, slide: 9, length: 0.08, gain: 0.1 },
  { voice: 'wood', pitch: 64, at: 0.07, length: 0.05, gain: 0.3 },
  ...[...new Set(made.map(rankOf))]
    .toSorted((a, b) => a - b)
    .map((rank, index): Note => ({
      voice: rank < 7 ? 'pluck' : 'bell',
      pitch: pentatonic(Math.min(rank, 15) - 4),
      at: 0.08 + 0.04 * index,
      length: 0.2 + 0.05 * rank,
      gain: 0.5,
    })),
];
