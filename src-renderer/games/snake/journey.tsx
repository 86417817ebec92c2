import PICTURES from '../../../assets/pictures/snake.pictures';
import {
  furthestStage,
  SNAKE_PROGRESS,
  stageName,
  stageOptions,
} from '../../../src-core/games/snake/adventure.ts';
import { portalsOf } from '../../../src-core/games/snake/directions.ts';
import { STAGE_IDS } from '../../../src-core/games/snake/map.ts';
import { ARENAS } from '../../../src-core/games/snake/options.ts';
import { starsAt } from '../../../src-core/play/levels.ts';
import { joined } from '../../../src-core/text.ts';
import type { Journey, Stop } from '../../board/LevelMap.tsx';
import { journeyThrough } from '../../play/levels.ts';
import { progress, useProfile } from '../../profile.ts';
import { Emoji } from '../../ui/Emoji.tsx';
import { PREY } from './food-art.ts';
import { CHAPTERS } from './places.ts';
import { goalOf } from './staging.ts';

function stopFor(id: number, index: number): Stop {
  const options = stageOptions(index + 1);
  const { stage, arena } = options;
  const portal = portalsOf(options).size > 0 ? PICTURES.cyclone : undefined;
  const emblem = stage.prey ? PREY[stage.prey] : portal;
  const details = [stageName(id), goalOf(stage), portal?.name, arena === 'wrap' ? ARENAS.wrap : undefined];
  return {
    number: index + 1,
    stars: starsAt(progress(SNAKE_PROGRESS), id),
    emblem: emblem && <Emoji picture={emblem} />,
    details: joined(...details.filter((detail) => detail !== undefined)),
  };
}

export const journey = (): Journey =>
  journeyThrough(CHAPTERS, STAGE_IDS.map(stopFor), furthestStage(useProfile.getState().stores.progress));
