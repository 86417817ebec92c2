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

function ruleOf(options: Options): Phrase {
  const { level, shift } = options;
  const obstacles = obstaclesIn(options);
  const taught = (level && lessonOf(level)) ?? (obstacles.length === 1 && shift === 'none' && obstacles[0]);
  if (taught) return OBSTACLES[taught].lesson;
  const { zh, en } = SHIFTS[shift].name;
  const sliding =
    shift === 'none' ? [] : [phrase(`消一对，牌就滑动：${zh}`, `After each pair the tiles slide: ${en}`)];
  const rules = [...sliding, ...obstacles.map((id) => OBSTACLES[id].name)];
  return rules.length > 0
    ? joined(...rules)
    : phrase('牌不会移动，连得越快，连击越高', 'Tiles stay where they are. Quick pairs make a combo');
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
