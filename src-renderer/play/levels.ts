import { type Phrase, phrase } from '../../src-core/text.ts';
import type { Journey, Stop } from '../board/LevelMap.tsx';
import type { Place } from '../theme.ts';
import type { Fact } from '../ui/fact.ts';
import { WORDS } from '../ui/words.ts';
import type { Result } from './view.ts';

/** The levels of a game are shared out evenly among its chapters. */
export type Chapters = readonly { readonly place: Place; readonly name: Phrase }[];

export const chapterAt = (chapters: Chapters, count: number, number: number) =>
  chapters[Math.ceil((number * chapters.length) / count) - 1];

export const journeyThrough = (chapters: Chapters, stops: readonly Stop[], furthest: number): Journey => ({
  furthest,
  chapters: chapters.map((chapter) => ({
    ...chapter,
    stops: stops.filter(({ number }) => chapterAt(chapters, stops.length, number) === chapter),
  })),
});

/** The result of winning a level, of `count` in all. `optionsOf` takes a level's number. */
export function levelWon<Options>(
  won: { readonly level: number; readonly stars: number; readonly facts: readonly Fact[] },
  chapters: Chapters,
  count: number,
  optionsOf: (number: number) => Options,
): Result<Options, never> {
  const { level, facts } = won;
  if (level >= count) return { ...won, title: phrase('全部通关！', 'Adventure complete!') };
  const [here, ahead] = [level, level + 1].map((number) => chapterAt(chapters, count, number));
  return {
    ...won,
    title: phrase(`第 ${level} 关，过关！`, `Level ${level} cleared!`),
    facts:
      ahead === here
        ? facts
        : [...facts, { label: phrase('下一站', 'Next stop'), value: ahead.name, tone: 'good' }],
    next: { label: WORDS.nextLevel, options: optionsOf(level + 1) },
  };
}
