import type { Tune } from '../../audio/music.ts';
import { type Note, pentatonic } from '../../audio/synth.ts';

export const MUSIC: Tune = {
  stepsPerMinute: 168,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.55,
      notes: `
        3 - 5 6 5 - 3 2 | 1 - 2 3 6, - - 0 | 1 - 2 3 5 6 5 3 | 2 - - - 0 0 5, 6,
        1 - 3 5 6 - 1' 6 | 5 - 3 5 2 - - 0 | 3 5 2 3 1 - 6, 5, | 1 - - - 0 0 0 0
        6 - 1' 2' 1' - 6 5 | 6 - 5 3 5 - - 0 | 3 - 5 6 1' 6 5 3 | 2 - 3 5 2 - - 0
        1 2 3 - 6 - 5 - | 3 2 1 - 2 - 6, - | 5, - 6, 1 3 - 2 - | 1 - - - 0 0 0 0
        0 0 0 0 5 - - - | 0 0 0 0 3 - - - | 0 0 0 0 6 - 5 - | 2 - - - 0 0 0 0
        0 0 0 0 1' - - - | 0 0 0 0 5 - 3 - | 0 0 0 0 2 - 6, - | 1 - - - 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.4,
      notes: `
        1 - - 5 - - 3' - | 6, - - 3 - - 1' - | 1 - - 5 - - 1' - | 5, - - 2 - - 5 -
        6, - - 3 - - 6 - | 5, - - 2 - - 6 - | 6, - - 3 - - 5 - | 1 - - 5 - - 1' -`,
    },
  ],
};

/** A pair rings a little higher for each turn of its path, and climbs the scale with a combo. */
export function pairSound(turns: number, combo: number): Note[] {
  const step = combo > 0 ? Math.min(combo, 11) : turns + 1;
  return [
    { voice: 'pluck', pitch: pentatonic(step), length: 0.3, gain: 0.7 },
    { voice: 'bell', pitch: pentatonic(step + 3), at: 0.06, length: 0.55, gain: 0.5 },
    { voice: 'noise', pitch: 108, slide: -10, length: 0.12, gain: 0.12 },
  ];
}
