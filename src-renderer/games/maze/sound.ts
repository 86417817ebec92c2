import type { Event } from '../../../src-core/games/maze/state.ts';
import type { Tune } from '../../audio/music.ts';
import { run, SOUNDS } from '../../audio/sounds.ts';
import type { Note } from '../../audio/synth.ts';

/** A slow night piece in the mode on 2 (商): a zither, a drone, and a far bell that drifts against them. */
export const MUSIC: Tune = {
  stepsPerMinute: 116,
  parts: [
    {
      voice: 'pluck',
      root: 60,
      gain: 0.5,
      notes: `
        2 - - 6, 1 - 2 - | 5 - 3 2 3 - - 0 | 6 - - 5 3 - 5 3 | 2 - - - 0 0 0 0
        2 - - 3 5 - 6 - | 1' - 6 5 6 - - 0 | 5 3 2 - 1 - 6, 1 | 2 - - - 0 0 0 0
        2' - - 1' 6 - 1' - | 5 - 6 3 5 - - 0 | 3 - 2 1 6, - 5, - | 6, - - - 0 0 1 0
        2 - 5 - 3 - 6 - | 5 - - 3 2 - 1 - | 6, - 1 - 3 - - 1 | 2 - - - - - 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.34,
      notes: '2 - - - 6, - - - | 1 - - - 5, - - - | 6, - - - 3 - - - | 2 - - - 6, - - -',
    },
    { voice: 'bell', root: 84, gain: 0.09, notes: '0 0 0 0 0 0 6 - - 0 0 0 0 0 0 0 0 0 0 2 - - 0 0' },
  ],
};

/** The left foot and the right. */
export const FOOTSTEPS: Note[][] = [55, 58].map((pitch) => [
  { voice: 'wood', pitch, length: 0.05, gain: 0.3 },
  { voice: 'noise', pitch: pitch + 30, length: 0.04, gain: 0.06 },
]);

export const BUMP: Note[] = [{ voice: 'wood', pitch: 45, length: 0.08, gain: 0.5 }];
export const HOP: Note[] = [{ voice: 'soft', pitch: 64, slide: 7, length: 0.1, gain: 0.3 }];
export const RATTLE = run('bell', [-3, -4, -3], 0.05, 0.08, 0.4);

export const EVENT_SOUNDS: Partial<Record<Event['type'], readonly Note[]>> = {
  jumped: [
    { voice: 'soft', pitch: 62, slide: 14, length: 0.2, gain: 0.5 },
    { voice: 'wood', pitch: 52, at: 0.28, length: 0.07, gain: 0.5 },
  ],
  fell: [
    { voice: 'soft', pitch: 74, slide: -24, length: 0.3, gain: 0.6 },
    { voice: 'wood', pitch: 41, at: 0.28, length: 0.2, gain: 1 },
  ],
  flask: [57, 60, 64].map((pitch, index) => ({
    voice: 'wood',
    pitch,
    slide: 9,
    at: 0.07 * index,
    length: 0.08,
    gain: 0.6,
  })),
  poured: [{ voice: 'noise', pitch: 66, slide: 16, length: 0.35, gain: 0.2 }],
  key: SOUNDS.reward,
  unlocked: [
    { voice: 'wood', pitch: 86, length: 0.04, gain: 0.6 },
    { voice: 'noise', pitch: 50, slide: 8, at: 0.08, length: 0.4, gain: 0.4 },
  ],
  hinted: SOUNDS.hint,
  arrived: [{ voice: 'bell', pitch: 48, length: 2.4, gain: 0.8 }],
  'went-out': [{ voice: 'noise', pitch: 88, slide: -30, length: 0.6, gain: 0.3 }],
};
