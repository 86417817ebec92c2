import { type Offer, offer } from '../../play/game.ts';
import { valueOf } from '../../profile/entry.ts';
import { dailyOptions, LEVEL_COUNT, levelOptions } from './levels.ts';
import { CLASSIC, MODE_NAMES, type ModeId, type Options, RELAXED } from './options.ts';
import { furthestLevel, isUnlocked, LINK_PROGRESS } from './progress.ts';

export const OFFERS: Readonly<Record<ModeId, Offer<Options>>> = {
  classic: offer(MODE_NAMES.classic, CLASSIC),
  adventure: {
    name: MODE_NAMES.adventure,
    options({ progress, last, level: asked }) {
      const done = valueOf(progress, LINK_PROGRESS);
      if (asked === undefined) return last ?? levelOptions(furthestLevel(done));
      return asked <= LEVEL_COUNT && isUnlocked(done, asked) ? levelOptions(asked) : undefined;
    },
  },
  relaxed: offer(MODE_NAMES.relaxed, RELAXED),
  daily: { name: MODE_NAMES.daily, options: ({ today, level }) => (level ? undefined : dailyOptions(today)) },
  custom: offer(MODE_NAMES.custom, { ...CLASSIC, mode: 'custom' }),
};
