import { achievementsOf } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('match3', {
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
