import { longestStreak } from './days.ts';
import { levelOptions } from './levels.ts';
import { LEVEL_COUNT, LEVEL_IDS, LEVELS_PER_CHAPTER } from './map.ts';
import { OBSTACLE_IDS } from './obstacles.ts';
import { LINK_PROGRESS, totalStars } from './progress.ts';
import type { State } from './state.ts';
import { CHALLENGE_ROUNDS } from './terms.ts';
import { starsAt } from '../../play/levels.ts';
import { valueOf } from '../../profile/entry.ts';
import { achievementsOf, bestScore, type Past } from '../../profile/achievement.ts';

const journey = ({ progress }: Past) => valueOf(progress, LINK_PROGRESS);
const wonLevels = (past: Past) => LEVEL_IDS.filter((id) => starsAt(journey(past), id) > 0);
const cleared = ({ phase }: State) => phase === 'won' || phase === 'between-rounds';
const roundsWon = (state: State, mode: string) =>
  state.options.mode === mode ? state.round - Number(!cleared(state)) : 0;
/** A small board, or one of few kinds, proves nothing. */
const isFullSize = ({ options }: State) => options.kinds >= 20 && !options.board;

function perfectChapter(past: Past): number {
  const perfect = (first: number) =>
    LEVEL_IDS.slice(first, first + LEVELS_PER_CHAPTER).filter((id) => starsAt(journey(past), id) === 3)
      .length;
  return Math.max(
    ...Array.from({ length: LEVEL_COUNT / LEVELS_PER_CHAPTER }, (_, chapter) =>
      perfect(chapter * LEVELS_PER_CHAPTER),
    ),
  );
}

export const ACHIEVEMENTS = achievementsOf<State>('link', {
  first: [
    '开门红',
    'A good start',
    '消完一整盘牌',
    'Clear a board',
    1,
    {
      ofRun: ({ state }) => cleared(state),
      ofPast: (past) => wonLevels(past).length + journey(past).days.length,
    },
  ],
  rounds: [
    '渐入佳境',
    'Warming up',
    '经典模式连过 5 轮',
    'Win 5 rounds of Classic in one game',
    5,
    { ofRun: ({ state }) => roundsWon(state, 'classic') },
  ],
  classic: [
    '五千大关',
    'Five thousand',
    '经典模式拿到 5000 分',
    'Score 5,000 in Classic',
    5000,
    bestScore('link/classic'),
  ],
  combo: [
    '行云流水',
    'In the flow',
    '打出 10 连击',
    'Make a combo of 10',
    10,
    { ofRun: ({ state }) => state.bestCombo },
  ],
  'long-combo': [
    '一气呵成',
    'In one breath',
    '打出 25 连击',
    'Make a combo of 25',
    25,
    { ofRun: ({ state }) => state.bestCombo },
  ],
  'close-call': [
    '千钧一发',
    'Just in time',
    '在最后 3 秒里过关',
    'Win a level in its last 3 seconds',
    1,
    { ofRun: ({ state }) => cleared(state) && state.options.level !== undefined && state.msLeft <= 3000 },
  ],
  chapter: [
    '十二分满意',
    'A perfect place',
    '一章 12 关全部三星',
    'Earn three stars on all 12 levels of a chapter',
    LEVELS_PER_CHAPTER,
    { ofPast: perfectChapter },
  ],
  stars: [
    '摘星人',
    'Star gatherer',
    '闯关集到 100 颗星',
    'Earn 100 stars in the Adventure',
    100,
    { ofPast: (past) => totalStars(journey(past)) },
  ],
  journey: [
    '蟾宫折桂',
    'To the moon',
    '72 关全部通关',
    'Win all 72 levels',
    LEVEL_COUNT,
    { ofPast: (past) => wonLevels(past).length },
  ],
  obstacles: [
    '见招拆招',
    'No obstacle',
    '四种障碍各过一关',
    'Win a level with each of the four obstacles',
    OBSTACLE_IDS.length,
    {
      ofPast: (past) =>
        OBSTACLE_IDS.filter((id) => wonLevels(past).some((level) => levelOptions(level).obstacles?.[id]))
          .length,
    },
  ],
  rescue: [
    '雪中送炭',
    'To the rescue',
    '在 3 个关卡里救出小动物',
    'Free the animals in 3 levels',
    3,
    { ofPast: (past) => wonLevels(past).filter((level) => levelOptions(level).goal === 'rescue').length },
  ],
  fuses: [
    '拆弹专家',
    'Steady hands',
    '过一关有 4 个以上爆竹的关卡，一个不响',
    'Win a level with 4 fuses or more, and let none run out',
    1,
    {
      ofRun: ({ state }) =>
        cleared(state) &&
        state.options.level !== undefined &&
        (state.options.obstacles?.fuses ?? 0) >= 4 &&
        state.burnt === 0,
    },
  ],
  daily: [
    '三日不辍',
    'Three in a row',
    '每日一局连续打卡 3 天',
    'Clear the Daily 3 days in a row',
    3,
    { ofPast: (past) => longestStreak(journey(past).days) },
  ],
  week: [
    '一周全勤',
    'A full week',
    '每日一局连续打卡 7 天',
    'Clear the Daily 7 days in a row',
    7,
    { ofPast: (past) => longestStreak(journey(past).days) },
  ],
  halfway: [
    '过关斩将',
    'Over the hill',
    '挑战模式连过 7 轮',
    'Win 7 rounds of Challenge',
    7,
    { ofRun: ({ state }) => roundsWon(state, 'challenge') },
  ],
  challenge: [
    '十三连胜',
    'All thirteen',
    '打通挑战模式',
    'Win the Challenge',
    CHALLENGE_ROUNDS,
    { ofRun: ({ state }) => roundsWon(state, 'challenge') },
  ],
  foresight: [
    '胸有成竹',
    'Foresight',
    '休闲模式不靠提示、撤销和重排，消完一盘会移动的牌（20 种以上）',
    'Clear a shifting Relaxed board of 20 kinds or more with no hint, undo or reshuffle',
    1,
    {
      ofRun: ({ state, marks }) =>
        cleared(state) &&
        isFullSize(state) &&
        state.options.mode === 'relaxed' &&
        state.options.shift !== 'none' &&
        state.deals === 1 &&
        marks.length === 0,
    },
  ],
  file: [
    '自带棋盘',
    'Bring your own',
    '消完一盘从文件或剪贴板打开的牌',
    'Clear a board from a file or the clipboard',
    1,
    { ofRun: ({ state }) => cleared(state) && state.options.board !== undefined },
  ],
});
