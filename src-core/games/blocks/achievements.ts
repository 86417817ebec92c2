import { achievementsOf, wonWithin } from '../../profile/achievement.ts';
import type { State } from './state.ts';

/** What is easy with no gravity and an undo is no achievement there. */
const outsidePractice = (measure: (state: State) => number) => ({
  ofRun: ({ state }: { state: State }) => (state.mode === 'practice' ? 0 : measure(state)),
});

export const ACHIEVEMENTS = achievementsOf<State>('blocks', {
  four: [
    '四行同消',
    'Four at once',
    '一次消掉四行',
    'Clear four lines at once',
    1,
    outsidePractice(({ fours }) => fours),
  ],
  spin: [
    '见缝插针',
    'Into the gap',
    '一局做出 3 次 T 旋',
    'Make 3 T-spins in one game',
    3,
    outsidePractice(({ spins }) => spins),
  ],
  combo: [
    '接二连三',
    'One after another',
    '打出 5 连击',
    'Make a combo of 5',
    5,
    outsidePractice(({ bestCombo }) => bestCombo),
  ],
  sprint: [
    '两分钟冲刺',
    'Two-minute sprint',
    '2 分钟内完成竞速',
    'Finish a Sprint within 2 minutes',
    1,
    wonWithin('blocks/sprint', 120),
  ],
  dig: [
    '小小矿工',
    'Quick spade',
    '1 分钟内挖完 10 行',
    'Dig 10 lines within a minute',
    1,
    wonWithin('blocks/dig/10', 60),
  ],
  deep: ['愚公移山', 'Moving a mountain', '挖完 100 行', 'Dig 100 lines', 1, wonWithin('blocks/dig/100')],
  finesse: [
    '干净利落',
    'Not a key too many',
    '在练习、竞速或挖掘中，连续 30 块没有多余按键',
    'Place 30 pieces running with no finesse fault, in Practice, Sprint or Dig',
    30,
    { ofRun: ({ state }) => state.pace?.bestClean ?? 0 },
  ],
});
