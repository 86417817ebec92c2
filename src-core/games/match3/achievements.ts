import { starsIn } from '../../play/levels.ts';
import { achievementsOf, type Past } from '../../profile/achievement.ts';
import { valueOf } from '../../profile/entry.ts';
import { LEVEL_IDS } from './levels.ts';
import { MATCH3_PROGRESS } from './progress.ts';
import type { State } from './state.ts';

const starred = ({ progress }: Past) => valueOf(progress, MATCH3_PROGRESS);
const levelsWon = { ofPast: (past: Past) => Object.keys(starred(past).stars).length };

export const ACHIEVEMENTS = achievementsOf<State>('match3', {
  setOut: ['小试牛刀', 'On the road', '闯过 10 关', 'Win 10 levels', 10, levelsWon],
  allLevels: ['过关斩将', 'End of the road', '闯过全部 60 关', 'Win all 60 levels', 60, levelsWon],
  stars: [
    '星光璀璨',
    'A sky of gems',
    '闯关得到 120 颗星',
    'Earn 120 stars in Levels',
    120,
    { ofPast: (past) => starsIn(starred(past), LEVEL_IDS) },
  ],
  cascade: [
    '连锁反应',
    'Chain reaction',
    '一步引发 5 连消',
    'Set off a cascade of 5',
    5,
    { ofRun: ({ state }) => state.longestCascade },
  ],
  avalanche: [
    '排山倒海',
    'Avalanche',
    '一步引发 8 连消',
    'Set off a cascade of 8',
    8,
    { ofRun: ({ state }) => state.longestCascade },
  ],
  sweep: [
    '步步为营',
    'Every move counts',
    '限步模式消掉 250 个',
    'Clear 250 tiles in Moves',
    250,
    { ofRun: ({ state }) => (state.options.mode === 'moves' ? state.cleared : 0) },
  ],
  quick: [
    '眼疾手快',
    'Quick hands',
    '限时模式走出 35 步',
    'Make 35 swaps in Timed',
    35,
    { ofRun: ({ state }) => (state.options.mode === 'timed' ? state.swaps : 0) },
  ],
});
