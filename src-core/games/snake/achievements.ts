import { achievementsOf } from '../../profile/achievement.ts';
import { valueOf } from '../../profile/entry.ts';
import { SNAKE_PROGRESS, totalStars } from './adventure.ts';
import { STAGE_IDS } from './map.ts';
import { SKIN_STARS } from './skins.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('snake', {
  long: [
    '小有所长',
    'Growing up',
    '长到 30 节',
    'Grow to a length of 30',
    30,
    { ofRun: ({ state }) => state.body.length },
  ],
  half: [
    '盘踞一方',
    'Half the garden',
    '占满场地的一半',
    'Fill half of the arena',
    50,
    { ofRun: ({ state }) => (100 * state.body.length) / (state.options.columns * state.options.rows) },
  ],
  rocks: [
    '乱石穿行',
    'Among the rocks',
    '在“障碍”场地长到 25 节',
    'Grow to 25 in the Obstacles arena',
    25,
    { ofRun: ({ state }) => (state.options.arena === 'obstacles' ? state.body.length : 0) },
  ],
  adventure: [
    '一路游到月宫',
    'To the moon',
    '通过冒险的全部 20 关',
    'Finish all 20 levels of the Adventure',
    STAGE_IDS.length,
    { ofPast: ({ progress }) => Object.keys(valueOf(progress, SNAKE_PROGRESS).stars).length },
  ],
  dragon: [
    '化蛇为龙',
    'Snake to dragon',
    `在冒险中集齐 ${SKIN_STARS.dragon} 颗星，解锁金龙`,
    `Unlock the Dragon skin with ${SKIN_STARS.dragon} stars`,
    SKIN_STARS.dragon,
    { ofPast: ({ progress }) => totalStars(progress) },
  ],
});
