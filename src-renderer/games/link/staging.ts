import { CHAPTERS } from '../../../src-core/games/link/chapters.ts';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import { GOAL_NAMES, tilesLeft } from '../../../src-core/games/link/goals.ts';
import { lessonOf } from '../../../src-core/games/link/levels.ts';
import { chapterOf, numberOf } from '../../../src-core/games/link/map.ts';
import { OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import type { Options } from '../../../src-core/games/link/options.ts';
import { SHIFTS } from '../../../src-core/games/link/shifts.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { CHALLENGE_ROUNDS, STAR_SHARES } from '../../../src-core/games/link/terms.ts';
import { joined, levelName, type Phrase, phrase } from '../../../src-core/text.ts';
import type { Banner, Staging } from '../../play/scene.ts';
import { setting } from '../../profile.ts';
import type { Place } from '../../theme.ts';
import { obstaclesIn } from './journey.tsx';
import { TUNES } from './tunes.ts';

export const placeOf = ({ level }: Options): Place =>
  level ? CHAPTERS[chapterOf(numberOf(level))].place : setting(LINK_SETTINGS.backdrop);

const GOAL_LESSONS = {
  rescue: phrase(
    '消掉冰块旁边的牌，冰全化了就过关',
    'Remove a tile beside each block of ice. The other tiles may stay',
  ),
  gather: phrase('带星星的牌消完就过关，别的不用管', 'Only the tiles with a star have to go'),
};

function ruleOf(options: Options): Phrase {
  const { level, shift } = options;
  const obstacles = obstaclesIn(options);
  const lesson = level && lessonOf(level);
  if (lesson) return OBSTACLES[lesson].lesson;
  const names = joined(...obstacles.map((id) => OBSTACLES[id].name));
  const rules = [
    shift !== 'none' && phrase(`牌会滑动：${SHIFTS[shift].name.zh}`, `Tiles slide: ${SHIFTS[shift].name.en}`),
    obstacles.length > 0 && phrase(`小心：${names.zh}`, `Beware: ${names.en}`),
  ].filter((rule) => rule !== false);
  if (options.goal && shift === 'none' && obstacles.length <= 1) return GOAL_LESSONS[options.goal];
  if (rules.length === 0)
    return phrase('连得越快，连击越高', 'Tiles stay where they are. Quick pairs make a combo');
  return phrase(rules.map(({ zh }) => zh).join('；'), rules.map(({ en }) => en).join('. '));
}

/** It stands until the first pair has gone. */
function bannerOf(state: State): Banner | undefined {
  const { options, round, kinds } = state;
  const { level, mode, goal, date } = options;
  const name = level
    ? levelName(numberOf(level))
    : mode === 'challenge'
      ? phrase(`第 ${round} / ${CHALLENGE_ROUNDS} 轮`, `Round ${round} of ${CHALLENGE_ROUNDS}`)
      : date;
  if (!name || tilesLeft(state) < kinds.filter((kind) => kind > 0).length) return undefined;
  return { title: joined(name, GOAL_NAMES[goal ?? 'clear']), text: ruleOf(options) };
}

export function stagingOf(state: State): Staging {
  const place = placeOf(state.options);
  return {
    place,
    music: TUNES[place],
    banner: bannerOf(state),
    stars: state.options.level ? STAR_SHARES : undefined,
  };
}
