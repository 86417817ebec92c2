import type { Level } from '../../../src-core/games/match3/level.ts';
import { LEVELS, numberOf } from '../../../src-core/games/match3/levels.ts';
import { furthestLevel, MATCH3_PROGRESS } from '../../../src-core/games/match3/progress.ts';
import { starsAt } from '../../../src-core/play/levels.ts';
import { joined, levelName, phrase } from '../../../src-core/text.ts';
import type { Journey, Stop } from '../../board/LevelMap.tsx';
import { chapterAt, type Chapters, journeyThrough } from '../../play/levels.ts';
import type { Banner } from '../../play/scene.ts';
import { progress } from '../../profile.ts';
import { Emoji } from '../../ui/Emoji.tsx';
import { lookOf } from './goal-looks.ts';
import { lessonOf } from './lessons.ts';

export const CHAPTERS: Chapters = [
  { place: 'river', name: phrase('桃花渡口', 'Peach Ferry') },
  { place: 'peaks', name: phrase('冰封雪岭', 'Frozen Ridge') },
  { place: 'desert', name: phrase('丝路驼铃', 'Silk Road') },
  { place: 'bamboo', name: phrase('竹海青藤', 'Tangled Grove') },
  { place: 'pond', name: phrase('苔痕荷塘', 'Mossy Pond') },
  { place: 'fair', name: phrase('花灯庙会', 'Temple Fair') },
];

export const placeOf = (level: Level) => chapterAt(CHAPTERS, LEVELS.length, numberOf(level)).place;

const tasksOf = ({ goals }: Level) => goals.map((goal) => lookOf(goal).task);

export const bannerOf = (level: Level): Banner => ({
  title: joined(levelName(numberOf(level)), ...tasksOf(level)),
  text:
    lessonOf(level) ??
    phrase(
      `${level.swaps} 步以内完成，剩得越多，得分越高`,
      `You have ${level.swaps} swaps. Any left over earn points`,
    ),
});

const stopFor = (level: Level): Stop => ({
  number: numberOf(level),
  stars: starsAt(progress(MATCH3_PROGRESS), level.id),
  emblem: <Emoji picture={lookOf(level.goals[0]).picture} />,
  details: joined(...tasksOf(level), phrase(`${level.swaps} 步`, `${level.swaps} swaps`)),
});

export const journey = (): Journey =>
  journeyThrough(CHAPTERS, LEVELS.map(stopFor), furthestLevel(progress(MATCH3_PROGRESS)));
