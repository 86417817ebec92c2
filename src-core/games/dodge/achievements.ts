import { achievementsOf, bestScore } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('dodge', {
  minute: [
    '身轻如燕',
    'Light on your feet',
    '渐增模式坚持 45 秒',
    'Last 45 seconds in Rising',
    45,
    bestScore('dodge/rising'),
  ],
  crowd: [
    '万花丛中过',
    'Through the crowd',
    '在 30 个以上的球里坚持 10 秒',
    'Last 10 seconds among 30 balls or more',
    10,
    {
      ofRun: ({ state, status, marks }) =>
        state.options.balls >= 30 && marks.length === 0 ? status.score : 0,
    },
  ],
});
