import { type Offer, offer } from '../../play/game.ts';
import { levelOffer } from '../../play/levels.ts';
import { valueOf } from '../../profile/entry.ts';
import { dailyOptions, levelOptions } from './levels.ts';
import { LEVEL_IDS } from './map.ts';
import { CHALLENGE, CLASSIC, MODE_NAMES, type ModeId, type Options, RELAXED } from './options.ts';
import { furthestLevel, LINK_PROGRESS } from './progress.ts';

export const OFFERS: Readonly<Record<ModeId, Offer<Options>>> = {
  classic: {
    name: MODE_NAMES.classic,
    options: ({ progress, level }) =>
      level ? undefined : valueOf(progress, LINK_PROGRESS).guided ? CLASSIC : { ...CLASSIC, guided: true },
  },
  adventure: levelOffer(
    MODE_NAMES.adventure,
    (progress) => furthestLevel(valueOf(progress, LINK_PROGRESS)),
    (number) => levelOptions(LEVEL_IDS[number - 1]),
  ),
  challenge: offer(MODE_NAMES.challenge, CHALLENGE),
  relaxed: offer(MODE_NAMES.relaxed, RELAXED),
  daily: { name: MODE_NAMES.daily, options: ({ today, level }) => (level ? undefined : dailyOptions(today)) },
  custom: offer(MODE_NAMES.custom, { ...CLASSIC, mode: 'custom' }),
};
