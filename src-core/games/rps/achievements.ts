import { achievementsOf } from '../../profile/achievement.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('rps', {
  streak: [
    '料事如神',
    'Second sight',
    '连赢 5 拳',
    'Win 5 throws in a row',
    5,
    { ofRun: ({ state }) => state.bestStreak },
  ],
  lead: [
    '看穿套路',
    'Seen through',
    '一场里净胜 10 拳',
    'Lead by 10 throws in one match',
    10,
    { ofRun: ({ state }) => state.tally.won - state.tally.lost },
  ],
});
