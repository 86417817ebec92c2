import { achievementsOf } from '../../../profile/achievement.ts';
import { valueOf } from '../../../profile/entry.ts';
import { peopleIn, SEATS } from './options.ts';
import { RATING, TITLES } from './rating.ts';
import type { State } from './state.ts';

const cleared = ({ phase, seats, options }: State) => phase === 'won' && seats[options.me].tally.tiles === 0;

export const ACHIEVEMENTS = achievementsOf<State>('versus', {
  win: [
    '旗开得胜',
    'First past the post',
    '赢一场对战',
    'Win a match',
    1,
    { ofRun: ({ state }) => state.phase === 'won' && !state.seats[state.options.me].tally.out },
  ],
  six: [
    '技压群雄',
    'Best of six',
    '在六人对战里第一个消完',
    'Be the first of six to clear the board',
    1,
    { ofRun: ({ state }) => cleared(state) && state.seats.length === SEATS.max },
  ],
  throws: [
    '礼尚往来',
    'With compliments',
    '一场里扔出 3 个道具',
    'Throw 3 items in one match',
    3,
    { ofRun: ({ state }) => state.seats.at(state.options.me)?.throws ?? 0 },
  ],
  friends: [
    '以连会友',
    'Good company',
    '在局域网里和朋友打完一场',
    'Finish a match with someone on your network',
    1,
    {
      ofRun: ({ state: { options, decidedAt } }) => decidedAt !== null && peopleIn(options) > 1,
    },
  ],
  expert: [
    TITLES[3].name.zh,
    TITLES[3].name.en,
    `对战积分达到 ${TITLES[3].from}`,
    `Reach a rating of ${TITLES[3].from}`,
    1,
    { ofPast: ({ progress }) => valueOf(progress, RATING).best >= TITLES[3].from },
  ],
});
