import type { Feat } from '../../../src-core/games/blocks/scoring.ts';
import type { Event } from '../../../src-core/games/blocks/state.ts';
import type { Tune } from '../../audio/music.ts';
import { run, SOUNDS } from '../../audio/sounds.ts';
import type { Note } from '../../audio/synth.ts';

/** Brisk, and in the mode that rests on 6 (羽调式). */
export const MUSIC: Tune = {
  stepsPerMinute: 264,
  parts: [
    {
      voice: 'pluck',
      root: 72,
      gain: 0.5,
      notes: `
        6, - 1 2 3 - 3 5 | 3 - 2 1 2 - - 0 | 2 - 3 5 6 - 5 3 | 2 3 1 2 6, - - 0
        6, - 1 2 3 - 5 6 | 1' - 6 5 3 - - 0 | 5 3 2 - 3 2 1 5, | 6, - - - 0 0 3 5
        6 - 6 1' 6 - 5 3 | 5 - 5 6 5 - 3 2 | 3 - 6 - 5 3 2 1 | 2 - 3 - - - 3 5
        6 - 1' 2' 1' - 6 5 | 6 5 3 5 2 - - 0 | 1 2 3 5 2 - 1 5, | 6, - - - 0 0 0 0
        3 - - - 0 0 2 3 | 5 - - - 0 0 0 0 | 2 - - - 0 0 1 2 | 3 - - - 0 0 0 0
        6 - - - 0 0 5 6 | 3 - - - 0 0 0 0 | 2 - 1 - 2 - 5, - | 6, - - - 0 0 0 0`,
    },
    {
      voice: 'soft',
      root: 48,
      gain: 0.38,
      notes: `
        6, 0 3 6, 0 3 6 3 | 5, 0 2 5, 0 2 5 2 | 2 0 6 2 0 6 2' 6 | 6, 0 3 6, 0 3 5 3
        6, 0 3 6, 0 3 6 3 | 1 0 5 1 0 5 1' 5 | 5, 0 2 5, 0 2 5 2 | 6, 0 3 0 6, - - 0`,
    },
    { voice: 'wood', root: 84, gain: 0.1, notes: `0 0 6 0 0 0 6 0 | 0 0 6 0 0 3 6 0` },
  ],
};

/** These are heard many times a second, so they are short and quiet. */
const MOVES = {
  shifted: [{ voice: 'wood', pitch: 79, length: 0.035, gain: 0.22 }],
  'soft-dropped': [{ voice: 'wood', pitch: 67, length: 0.03, gain: 0.14 }],
  blocked: [{ voice: 'wood', pitch: 55, length: 0.05, gain: 0.3 }],
  turned: [{ voice: 'pluck', pitch: 81, slide: 3, length: 0.07, gain: 0.25 }],
  held: run('pluck', [2, -1], 0.045, 0.12, 0.35),
  'hard-dropped': [
    { voice: 'wood', pitch: 52, slide: -12, length: 0.17, gain: 1 },
    { voice: 'noise', pitch: 88, slide: -24, length: 0.09, gain: 0.2 },
  ],
  locked: [{ voice: 'wood', pitch: 60, length: 0.07, gain: 0.45 }],
  levelled: SOUNDS.reward,
  raised: [{ voice: 'wood', pitch: 45, slide: 5, at: 0.05, length: 0.14, gain: 0.5 }],
  faulted: [],
} satisfies Record<Event['type'], readonly Note[]>;

const SPUN = run('bell', [7, 9], 0.04, 0.25, 0.3);
const SWEEP: Note = { voice: 'noise', pitch: 92, slide: 18, length: 0.22, gain: 0.16 };

/** A note for each line, starting further up the scale as a combo grows, and bells for what is rare. */
function clearSound({ lines, spin, backToBack, combo, perfect }: Feat): Note[] {
  const first = Math.min(combo, 8);
  const steps = [0, 2, 3, 5, 7].slice(0, lines + 1).map((step) => first + step);
  const bells = perfect ? [5, 7, 8, 10, 12, 13, 15] : backToBack ? [5, 8, 10, 13] : [5, 8, 10];
  const rare = perfect || lines === 4 || spin !== 'none';
  return [
    SWEEP,
    ...run('pluck', steps, 0.05, 0.35, 0.55),
    ...(rare ? run('bell', bells, 0.08, 0.8, 0.35) : []),
  ];
}

export function soundOf(event: Event): readonly Note[] {
  if (event.type === 'locked' && event.points > 0) return clearSound(event.feat);
  return event.type === 'turned' && event.spun ? SPUN : MOVES[event.type];
}
