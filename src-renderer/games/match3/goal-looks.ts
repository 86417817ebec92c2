import PICTURES from '../../../assets/pictures/match3.pictures';
import type { Goal } from '../../../src-core/games/match3/level.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import type { Picture } from '../../ui/picture.ts';
import { GEM_PICTURES, gemOf } from './gems.ts';

interface GoalLook {
  readonly picture: Picture;
  /** Beside its count in the panel. */
  readonly label: Phrase;
  /** What it asks for. */
  readonly task: Phrase;
}

export function lookOf(goal: Goal): GoalLook {
  switch (goal.type) {
    case 'score':
      return {
        picture: PICTURES['glowing-star'],
        label: phrase('分数', 'Points'),
        task: phrase(`拿到 ${goal.count} 分`, `Score ${goal.count}`),
      };
    case 'gems': {
      const { zh, en } = gemOf(goal.kind).hue;
      return {
        picture: GEM_PICTURES[goal.kind - 1],
        label: phrase(`${zh}宝石`, en),
        task: phrase(`收集 ${goal.count} 颗${zh}宝石`, `Collect ${goal.count} ${en.toLowerCase()} gems`),
      };
    }
    case 'ice':
      return {
        picture: PICTURES.ice,
        label: phrase('冰块', 'Ice'),
        task: phrase('敲碎所有冰块', 'Clear all the ice'),
      };
    case 'fruit':
      return {
        picture: PICTURES.peach,
        label: phrase('桃子', 'Fruit'),
        task: phrase('把桃子送到底', 'Bring the fruit down'),
      };
  }
}
