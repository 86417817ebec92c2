import PICTURES from '../../../assets/pictures/link-modes.pictures';
import { CHAPTERS } from '../../../src-core/games/link/chapters.ts';
import { streak } from '../../../src-core/games/link/days.ts';
import { chapterOf, LEVEL_COUNT } from '../../../src-core/games/link/map.ts';
import { MODE_NAMES } from '../../../src-core/games/link/options.ts';
import { furthestLevel, LINK_PROGRESS, totalStars } from '../../../src-core/games/link/progress.ts';
import { joined, levelName, phrase } from '../../../src-core/text.ts';
import type { HomeCard } from '../../play/view.ts';
import { progress, today } from '../../profile.ts';

/** The modes, as the dialog that chooses one shows them. */
export const CARDS = {
  classic: {
    picture: PICTURES['alarm-clock'],
    name: MODE_NAMES.classic,
    blurb: phrase(
      '10×8 的棋盘，120 秒。每消一对加 2 秒；每过一轮，时间少 10 秒。',
      'A 10×8 board and 120 seconds. Each pair gives back 2 seconds; each round has 10 fewer.',
    ),
  },
  adventure: {
    picture: PICTURES['compass'],
    name: MODE_NAMES.adventure,
    blurb: phrase(
      '六处风景，72 关。时间剩得越多，星星越多。',
      '72 levels in six places. Finish with a fifth of the time left for two stars, or two fifths for three.',
    ),
  },
  challenge: {
    picture: PICTURES['crossed-swords'],
    name: MODE_NAMES.challenge,
    blurb: phrase(
      '连闯 13 轮，每轮换一种移动方式。提示和重排各 3 次，每过一轮各加 1 次；无路可走又没有重排，挑战就结束。',
      '13 rounds, each under a new shift rule. You have 3 hints and 3 reshuffles, and gain one of each a round. A dead end with no reshuffle ends the run.',
    ),
  },
  relaxed: {
    picture: PICTURES.teapot,
    name: MODE_NAMES.relaxed,
    blurb: phrase(
      '不计时，随便撤销，还能随时看有没有解。',
      'No time limit. Undo freely, and see whether the board can still be won.',
    ),
  },
  daily: {
    picture: PICTURES['tear-off-calendar'],
    name: MODE_NAMES.daily,
    blurb: phrase(
      '每天一局，大家同一盘。漏了的日子可以补卡。',
      'One deal a day, the same for everyone. Days that you missed can be made up.',
    ),
  },
  custom: {
    picture: PICTURES['artist-palette'],
    name: MODE_NAMES.custom,
    blurb: phrase(
      '经典玩法，棋盘、障碍和时间你说了算。',
      'The rules of Classic, with a board, obstacles and a time of your choosing.',
    ),
  },
};

export function homeCards(): HomeCard[] {
  const done = progress(LINK_PROGRESS);
  const [days, cleared, level] = [
    streak(done.days, today()),
    done.days.includes(today()),
    furthestLevel(done),
  ];
  const run = phrase(`连续 ${days} 天`, `${days} ${days === 1 ? 'day' : 'days'} in a row`);
  const todays = cleared
    ? phrase('✓ 今日已打卡', '✓ Done today')
    : phrase('今天还没打卡', "Today's deal is waiting");
  return [
    {
      ...CARDS.daily,
      mode: 'daily',
      place: 'pond',
      opens: cleared ? 'setup' : 'game',
      line: days > 0 ? joined(todays, run) : todays,
    },
    {
      ...CARDS.adventure,
      mode: 'adventure',
      place: CHAPTERS[chapterOf(level)].place,
      opens: 'map',
      line: joined(levelName(level), `★ ${totalStars(done)} / ${3 * LEVEL_COUNT}`),
    },
    {
      ...CARDS.challenge,
      mode: 'challenge',
      place: 'fair',
      opens: 'game',
      line: phrase('13 轮，你能走多远？', 'Can you last 13 rounds?'),
    },
    { ...CARDS.classic, mode: 'classic', opens: 'game', line: phrase('和时间赛跑', 'Race the clock') },
    { ...CARDS.relaxed, mode: 'relaxed', opens: 'game', line: phrase('不计时慢慢连', 'Take your time') },
    { ...CARDS.custom, mode: 'custom', opens: 'setup', line: phrase('棋盘你说了算', 'Make your own board') },
  ];
}
