import { type Level, signsOf } from '../../../src-core/games/match3/level.ts';
import { LEVELS } from '../../../src-core/games/match3/levels.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';

/** All that a level can hold besides gems, in the order in which they arrive. */
export const LESSONS = {
  ice: {
    name: phrase('冰块', 'Ice'),
    text: phrase('消掉冰上的宝石，冰就碎了', 'Clear the gem that lies on ice, and the ice breaks'),
  },
  fruit: {
    name: phrase('桃子', 'Fruit'),
    text: phrase(
      '消掉桃子下面的宝石，让它落到最底下',
      'Clear the gems under the fruit, and it sinks to the bottom',
    ),
  },
  thickIce: {
    name: phrase('厚冰', 'Thick ice'),
    text: phrase('带白框的冰有两层，要消两次', 'Ice with a white frame has two layers'),
  },
  crate: {
    name: phrase('木箱', 'Crate'),
    text: phrase('在木箱旁边消除，就能把它砸开', 'Make a match beside a crate to break it'),
  },
  chest: {
    name: phrase('铁箍木箱', 'Iron-bound crate'),
    text: phrase('箍了铁的木箱，要砸两下', 'A crate with iron bands takes two blows'),
  },
  vine: {
    name: phrase('藤蔓', 'Vine'),
    text: phrase(
      '被缠住的宝石动不了，把它连成一线就松开',
      'A vine holds its gem still until you line that gem up',
    ),
  },
  moss: {
    name: phrase('苔藓', 'Moss'),
    text: phrase(
      '在苔藓旁边消除；哪一步没消到，它就长一格',
      'Match beside moss. It spreads after a swap that clears none',
    ),
  },
};
type Feature = keyof typeof LESSONS;

export function featuresOf(level: Level): Feature[] {
  const found = signsOf(level).flatMap(({ thing, ice }) => [thing, ice && (ice > 1 ? 'thickIce' : 'ice')]);
  return keysOf(LESSONS).filter((feature) => found.includes(feature));
}

const FIRST_LESSON = phrase(
  '交换相邻的宝石，三个连成一线就消除',
  'Swap two neighbours to line up three of a kind',
);

/** What is new in a level, if anything is. */
export function lessonOf(level: Level): Phrase | undefined {
  if (level.id === LEVELS[0].id) return FIRST_LESSON;
  const isNew = (feature: Feature) =>
    LEVELS.find((one) => featuresOf(one).includes(feature))?.id === level.id;
  const feature = featuresOf(level).find(isNew);
  return feature && LESSONS[feature].text;
}
