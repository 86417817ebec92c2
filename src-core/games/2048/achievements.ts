import { achievementsOf } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('2048', {
  goal: [
    '如愿以偿',
    'Two to the eleventh',
    '自己合出 2048',
    'Make 2048 by your own hand',
    2048,
    { ofRun: ({ state }) => Math.max(...state.board.cells) },
  ],
  small: [
    '螺蛳壳里做道场',
    'In a tight spot',
    '3×3 不靠帮助合出 256',
    'Make 256 on 3×3 with no help',
    256,
    {
      ofRun: ({ state, marks }) =>
        state.options.side === 3 && marks.length === 0 ? Math.max(...state.board.cells) : 0,
    },
  ],
});
