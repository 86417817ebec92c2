import { achievementsOf } from '../../profile/achievement.ts';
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
    '在有石头的场地长到 25 节',
    'Grow to 25 in an arena with rocks',
    25,
    { ofRun: ({ state }) => (state.rocks.length > 0 ? state.body.length : 0) },
  ],
});
