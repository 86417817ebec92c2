import { type Note, pentatonic } from '../../audio/synth.ts';

/** A pair rings a little higher for each turn of its path, and climbs the scale with a combo. */
export function pairSound(turns: number, combo: number): Note[] {
  const step = combo > 0 ? Math.min(combo, 11) : turns + 1;
  return [
    { voice: 'pluck', pitch: pentatonic(step), length: 0.3, gain: 0.7 },
    { voice: 'bell', pitch: pentatonic(step + 3), at: 0.06, length: 0.55, gain: 0.5 },
    { voice: 'noise', pitch: 108, slide: -10, length: 0.12, gain: 0.12 },
  ];
}

export const THAW: Note[] = [
  { voice: 'noise', pitch: 112, slide: 6, length: 0.18, gain: 0.2 },
  { voice: 'bell', pitch: 100, at: 0.04, length: 0.35, gain: 0.3 },
];

export const BANG: Note[] = [
  { voice: 'noise', pitch: 80, slide: -30, length: 0.35, gain: 0.6 },
  { voice: 'wood', pitch: 45, slide: -10, length: 0.25, gain: 0.8 },
];
