import { type Note, pentatonic } from './synth.ts';

/** Notes of the pentatonic scale, one after another. */
export const run = (
  voice: Note['voice'],
  steps: readonly number[],
  gap: number,
  length: number,
  gain = 0.7,
): Note[] => steps.map((step, index) => ({ voice, pitch: pentatonic(step), at: index * gap, length, gain }));

/** The effects that mean the same in every game. */
export const SOUNDS = {
  choose: [{ voice: 'wood', pitch: 81, length: 0.09, gain: 0.7 }],
  letGo: [{ voice: 'wood', pitch: 74, length: 0.08, gain: 0.5 }],
  refuse: run('wood', [-6, -8], 0.09, 0.14, 0.9),
  hint: run('bell', [5, 8], 0.09, 0.5, 0.4),
  reward: run('bell', [5, 7, 8, 10], 0.06, 0.5, 0.45),
  shuffle: [
    { voice: 'noise', pitch: 84, slide: 18, length: 0.4, gain: 0.3 },
    ...run('wood', [0, 3, 1, 4, 2, 5], 0.045, 0.07, 0.4),
  ],
  undo: run('wood', [3, 0], 0.05, 0.1, 0.5),
  tick: [{ voice: 'wood', pitch: 91, length: 0.05, gain: 0.45 }],
  win: [
    ...run('pluck', [0, 2, 3, 5, 7, 8], 0.085, 0.7),
    { voice: 'bell', pitch: 96, at: 0.55, length: 1.6, gain: 0.5 },
  ],
  lose: run('soft', [-1, -2, -3, -6], 0.2, 0.8),
} satisfies Record<string, readonly Note[]>;
