import { achievementsOf } from '../../profile/achievement.ts';
import { valueOf } from '../../profile/entry.ts';
import { LEVEL_COUNT } from './options.ts';
import { MAZE_STARS } from './scoring.ts';
import type { State } from './state.ts';

export const ACHIEVEMENTS = achievementsOf<State>('maze', {
  last: [
    '柳暗花明',
    'Out of the dark',
    '走出最后一座迷宫',
    'Win the last maze',
    1,
    { ofPast: ({ progress }) => LEVEL_COUNT in valueOf(progress, MAZE_STARS) },
  ],
  stars: [
    '识途老马',
    'Pathfinder',
    '6 座迷宫拿到三星',
    'Earn three stars in 6 mazes',
    6,
    {
      ofPast: ({ progress }) =>
        Object.values(valueOf(progress, MAZE_STARS)).filter((stars) => stars === 3).length,
    },
  ],
});
