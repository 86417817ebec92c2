import type { Item } from '../../../../src-core/games/link/versus/items.ts';
import { run, SOUNDS } from '../../../audio/sounds.ts';
import type { Note } from '../../../audio/synth.ts';
import { BANG } from '../sound.ts';

/** As an item is used on oneself, or as it lands. A compass and a reshuffle sound as a hint and a reshuffle do. */
export const ITEM_SOUNDS = {
  bomb: BANG,
  alarm: run('bell', [10, 8, 10, 8, 10, 8], 0.05, 0.12, 0.35),
  freeze: [
    { voice: 'noise', pitch: 118, slide: -14, length: 0.45, gain: 0.25 },
    ...run('bell', [13, 11, 9], 0.07, 0.5, 0.3),
  ],
  blindfold: [
    { voice: 'soft', pitch: 62, slide: -14, length: 0.6, gain: 0.6 },
    { voice: 'noise', pitch: 70, slide: -12, length: 0.4, gain: 0.2 },
  ],
  mirror: run('bell', [4, 7, 11, 7, 4], 0.05, 0.3, 0.3),
  obstacles: run('wood', [-8, -10, -12], 0.1, 0.16, 0.9),
} satisfies Partial<Record<Item, readonly Note[]>>;

export const MATCH_SOUNDS = {
  count: SOUNDS.tick,
  go: run('pluck', [5, 10], 0.06, 0.6),
  throw: [{ voice: 'noise', pitch: 80, slide: 26, length: 0.35, gain: 0.25 }],
  incoming: run('soft', [7, 4, 7, 4], 0.11, 0.14, 0.4),
  out: run('soft', [-3, -6], 0.15, 0.4, 0.4),
} satisfies Record<string, readonly Note[]>;
