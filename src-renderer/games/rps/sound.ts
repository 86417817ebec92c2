import type { Verdict } from '../../../src-core/games/rps/hands.ts';
import type { Tune } from '../../audio/music.ts';
import { run } from '../../audio/sounds.ts';
import type { Note } from '../../audio/synth.ts';

/** A playground chant in the mode on 6 (羽): three beats and a rest, called and answered over clappers. */
export const MUSIC: Tune = {
  stepsPerMinute: 252,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.52,
      notes: `
        6, 6, 1 1 3 - 0 0 | 2 3 2 1 6, - 0 0 | 6, 6, 1 1 5 - 0 0 | 3 5 3 2 3 - 0 0
        6 0 5 0 3 - 0 2 | 3 0 2 0 1 - 0 6, | 2 2 3 3 1 0 5, 0 | 6, - - 0 0 0 0 0
        0 0 0 0 3 5 6 0 | 0 0 0 0 5 3 2 0 | 0 0 0 0 1 2 3 0 | 5 0 0 3 0 0 2 0
        6, 1 2 3 5 - 6 - | 5 3 2 3 1 - 0 0 | 2 2 1 1 5, 0 1 0 | 6, - - - 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.42,
      notes: '6, 0 3 0 6 - 0 0 | 2 0 3 0 6, - 0 0 | 1 0 5 0 1 - 0 0 | 3 0 3, 0 6, - 0 0',
    },
    { voice: 'wood', root: 84, gain: 0.08, notes: '6, 0 6, 0 3 0 0 0 | 6, 0 6, 0 3 0 2 2' },
  ],
};

export const GONG: Note[] = [
  { voice: 'bell', pitch: 57, slide: 1, length: 1.3, gain: 0.7 },
  { voice: 'noise', pitch: 88, length: 0.25, gain: 0.15 },
];

const HIGHEST_STREAK = 6;

/** Clappers for the shake, and the verdict `at` seconds from now. A win rings higher the longer the streak. */
export function roundSound(verdict: Verdict, streak: number, at: number): Note[] {
  const climb = Math.min(streak, HIGHEST_STREAK);
  const ending = {
    won: run('bell', [climb + 1, climb + 3, climb + 5], 0.06, 0.45, 0.45),
    lost: run('pluck', [-3, -6], 0.1, 0.3, 0.6),
    drawn: run('wood', [1, 1], 0.09, 0.1, 0.5),
  }[verdict];
  const claps = (at > 0 ? [0, at / 2] : []).map((time): Note => ({
    voice: 'wood',
    pitch: 69,
    at: time,
    length: 0.07,
    gain: 0.6,
  }));
  const slap: Note = { voice: 'noise', pitch: 86, at, length: 0.07, gain: 0.3 };
  return [...claps, slap, ...ending.map((note) => ({ ...note, at: at + (note.at ?? 0) }))];
}
