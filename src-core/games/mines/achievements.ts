import { achievementsOf, wonWithin } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('mines', {
  beginner: [
    '快刀斩乱麻',
    'Quick sweep',
    '30 秒内扫完初级',
    'Win Beginner within 30 seconds',
    1,
    wonWithin('mines/beginner', 30),
  ],
  intermediate: [
    '胆大心细',
    'Bold and careful',
    '2 分钟内扫完中级',
    'Win Intermediate within 2 minutes',
    1,
    wonWithin('mines/intermediate', 120),
  ],
  expert: ['扫雷高手', 'Expert', '不用提示扫完高级', 'Win Expert with no hint', 1, wonWithin('mines/expert')],
});
