import PICTURES from '../../../assets/pictures/link-obstacles.pictures';
import { CHAPTERS } from '../../../src-core/games/link/chapters.ts';
import { GOAL_NAMES } from '../../../src-core/games/link/goals.ts';
import { layoutName } from '../../../src-core/games/link/layouts.ts';
import { levelOptions } from '../../../src-core/games/link/levels.ts';
import { LEVEL_IDS, numberOf } from '../../../src-core/games/link/map.ts';
import type { Options } from '../../../src-core/games/link/options.ts';
import { OBSTACLE_IDS, OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import { furthestLevel, LINK_PROGRESS } from '../../../src-core/games/link/progress.ts';
import { SHIFTS } from '../../../src-core/games/link/shifts.ts';
import { sizeName } from '../../../src-core/grid.ts';
import { starsAt } from '../../../src-core/play/levels.ts';
import { formatTime, joined } from '../../../src-core/text.ts';
import type { Journey, Stop } from '../../board/LevelMap.tsx';
import { journeyThrough } from '../../play/levels.ts';
import { progress } from '../../profile.ts';
import { Emoji } from '../../ui/Emoji.tsx';
import { ShiftArrows } from './ShiftArrows.tsx';

const EMBLEMS = {
  stones: PICTURES.rock,
  hidden: PICTURES['red-question-mark'],
  ice: PICTURES.snowflake,
  fuses: PICTURES.firecracker,
  rescue: PICTURES.penguin,
  gather: PICTURES.star,
};

export const obstaclesIn = ({ obstacles }: Options) => OBSTACLE_IDS.filter((id) => obstacles?.[id]);

function stopFor(id: number): Stop {
  const options = levelOptions(id);
  const { layout, shift, goal, seconds } = options;
  const special = goal ?? obstaclesIn(options).at(-1);
  return {
    number: numberOf(id),
    stars: starsAt(progress(LINK_PROGRESS), id),
    emblem: special ? (
      <Emoji picture={EMBLEMS[special]} />
    ) : (
      shift !== 'none' && <ShiftArrows shift={shift} />
    ),
    details: joined(
      GOAL_NAMES[goal ?? 'clear'],
      layout === 'rectangle' ? sizeName(options) : layoutName(layout),
      ...(shift === 'none' ? [] : [SHIFTS[shift].name]),
      ...obstaclesIn(options).map((obstacle) => OBSTACLES[obstacle].name),
      formatTime(seconds * 1000),
    ),
  };
}

export const journey = (): Journey =>
  journeyThrough(CHAPTERS, LEVEL_IDS.map(stopFor), furthestLevel(progress(LINK_PROGRESS)));
