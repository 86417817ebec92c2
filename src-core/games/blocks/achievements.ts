import { achievementsOf, wonWithin } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('blocks', {
  four: [
    '四行同消',
    'Four at once',
    '一次消掉四行',
    'Clear four lines at once',
    1,
    { ofRun: ({ state }) => state.fours },
  ],
  spin: [
    '见缝插针',
    'Into the gap',
    '一局做出 3 次 T 旋',
    'Make 3 T-spins in one game',
    3,
    { ofRun: ({ state }) => state.spins },
  ],
  combo: [
    '接二连三',
    'One after another',
    '打出 5 连击',
    'Make a combo of 5',
    5,
    { ofRun: ({ state }) => state.bestCombo },
  ],
  sprint: [
    '两分钟冲刺',
    'Two-minute sprint',
    '2 分钟内完成竞速',
    'Finish a Sprint within 2 minutes',
    1,
    wonWithin('blocks/sprint', 120),
  ],
});
