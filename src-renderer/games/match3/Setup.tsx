import PICTURES from '../../../assets/pictures/match3.pictures';
import { LEVELS, numberOf } from '../../../src-core/games/match3/levels.ts';
import {
  levelOptions,
  MODE_NAMES,
  type Options,
  SWAP_LIMIT,
  TIME_LIMIT_MS,
} from '../../../src-core/games/match3/options.ts';
import { phrase } from '../../../src-core/text.ts';
import { LevelMap } from '../../board/LevelMap.tsx';
import { ModeCards } from '../../ui/ModeCards.tsx';
import type { SetupProps } from '../../play/view.ts';
import { journey } from './journey.tsx';
import { SpecialGems } from './Rules.tsx';

const SECONDS = TIME_LIMIT_MS / 1000;

const CARDS = {
  levels: {
    picture: PICTURES['world-map'],
    name: MODE_NAMES.levels,
    blurb: phrase(
      `${LEVELS.length} 关，关关有目标。不用体力，输了马上再来。`,
      `${LEVELS.length} levels, each with its goals. No lives, and no waiting.`,
    ),
  },
  timed: {
    picture: PICTURES.stopwatch,
    name: MODE_NAMES.timed,
    blurb: phrase(
      `从第一次交换起计时 ${SECONDS} 秒。得分能赢回时间，分数越高，赢回的越少。`,
      `${SECONDS} seconds from your first swap. Scoring earns time back, less as the score grows.`,
    ),
  },
  moves: {
    picture: PICTURES.bullseye,
    name: MODE_NAMES.moves,
    blurb: phrase(
      `只有 ${SWAP_LIMIT} 步，不限时间。想好再走，多造特殊宝石。`,
      `${SWAP_LIMIT} swaps and no clock. Take your time, and build special gems.`,
    ),
  },
  zen: {
    picture: PICTURES.lotus,
    name: MODE_NAMES.zen,
    blurb: phrase(
      '没有终点，可以撤销。想停就点“结算”，分数计入排行榜。',
      'No end, and you can undo. Choose Finish when you like, and the score is entered.',
    ),
  },
};

export function Setup({ draft, change, preset }: SetupProps<Options>) {
  return (
    <div className="setup-with-map">
      <ModeCards cards={CARDS} value={draft.mode} onChange={(chosen) => change(preset(chosen))} />
      {draft.level ? (
        <LevelMap
          {...journey()}
          chosen={numberOf(draft.level)}
          onChoose={(number) => change(levelOptions(number))}
        />
      ) : (
        <div className="rules">
          <SpecialGems />
        </div>
      )}
    </div>
  );
}
