import { blocks } from '../games/blocks/game.ts';
import { dodge } from '../games/dodge/game.ts';
import { GAME_IDS } from '../games/index.ts';
import { match3 } from '../games/match3/game.ts';
import { maze } from '../games/maze/game.ts';
import { LEVEL_COUNT as MAZES } from '../games/maze/options.ts';
import { MAZE_STARS } from '../games/maze/scoring.ts';
import { mines } from '../games/mines/game.ts';
import { snake } from '../games/snake/game.ts';
import { valueOf } from '../profile/entry.ts';
import { STATISTICS } from '../profile/statistics.ts';
import { achievementsOf, bestScore, type Past, wonWithin } from './achievement.ts';

const counted = ({ progress }: Past) => GAME_IDS.flatMap((game) => valueOf(progress, STATISTICS)[game] ?? []);

export const OTHER_ACHIEVEMENTS = [
  ...achievementsOf(match3, {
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
  }),
  ...achievementsOf(blocks, {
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
  }),
  ...achievementsOf(snake, {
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
  }),
  ...achievementsOf(mines, {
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
    expert: [
      '扫雷高手',
      'Expert',
      '不用提示扫完高级',
      'Win Expert with no hint',
      1,
      wonWithin('mines/expert'),
    ],
  }),
  ...achievementsOf(dodge, {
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
  }),
  ...achievementsOf(maze, {
    last: [
      '柳暗花明',
      'Out of the dark',
      '走出最后一座迷宫',
      'Win the last maze',
      1,
      { ofPast: ({ progress }) => MAZES in valueOf(progress, MAZE_STARS) },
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
  }),
  ...achievementsOf(undefined, {
    tour: [
      '样样都来',
      'A bit of everything',
      '每个游戏都玩一局',
      'Play every game once',
      GAME_IDS.length,
      { ofPast: (past) => counted(past).length },
    ],
    streak: [
      '连战连捷',
      'On a roll',
      '在同一个游戏里连赢 5 局',
      'Win 5 games of one kind in a row',
      5,
      { ofPast: (past) => Math.max(0, ...counted(past).map(({ bestStreak }) => bestStreak)) },
    ],
  }),
];
