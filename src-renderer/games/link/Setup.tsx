import PICTURES from '../../../assets/pictures/link-modes.pictures';
import { dailyOptions, levelOptions } from '../../../src-core/games/link/levels.ts';
import { MODE_NAMES, type Options } from '../../../src-core/games/link/options.ts';
import { phrase } from '../../../src-core/text.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import type { SetupProps } from '../../play/view.ts';
import { BoardForm } from './BoardForm.tsx';
import { Calendar } from './Calendar.tsx';
import { LevelMap } from './LevelMap.tsx';
import { PathRules } from './Rules.tsx';
import './setup.css';

const CARDS = {
  classic: {
    picture: PICTURES['red-paper-lantern'],
    name: MODE_NAMES.classic,
    blurb: phrase(
      '10×8 的棋盘，120 秒。每消一对加 2 秒；每过一回合，时间少 10 秒。',
      'A 10×8 board and 120 seconds. Each pair gives back 2 seconds; each round has 10 fewer.',
    ),
  },
  adventure: {
    picture: PICTURES['snow-capped-mountain'],
    name: MODE_NAMES.adventure,
    blurb: phrase(
      '36 关，一关比一关难。剩余两成时间得两颗星，四成得三颗星。',
      '36 levels, ever harder. Finish with a fifth of the time left for two stars, or two fifths for three.',
    ),
  },
  relaxed: {
    picture: PICTURES.teapot,
    name: MODE_NAMES.relaxed,
    blurb: phrase(
      '不限时间，可以撤销，随时知道是否还有解。',
      'No time limit. Undo freely, and see whether the board can still be won.',
    ),
  },
  daily: {
    picture: PICTURES['tear-off-calendar'],
    name: MODE_NAMES.daily,
    blurb: phrase(
      '每天一局，人人相同。错过的日子可以补上。',
      'One deal a day, the same for everyone. Days that you missed can be made up.',
    ),
  },
  custom: {
    picture: PICTURES['artist-palette'],
    name: MODE_NAMES.custom,
    blurb: phrase(
      '经典的规则，棋盘和时间由你来定。',
      'The rules of Classic, with a board and a time of your choosing.',
    ),
  },
};

export function Setup(props: SetupProps<Options>) {
  const { draft, change, preset } = props;
  const { mode, level, date } = draft;
  const hasForm = mode === 'relaxed' || mode === 'custom';
  return (
    <div className="link-setup">
      <ModeCards cards={CARDS} value={mode} onChange={(chosen) => change(preset(chosen))} />
      {mode === 'classic' && <PathRules />}
      {level && <LevelMap chosen={level} onChoose={(chosen) => change(levelOptions(chosen))} />}
      {date && <Calendar chosen={date} onChoose={(chosen) => change(dailyOptions(chosen))} />}
      {hasForm && <BoardForm key={mode} {...props} />}
    </div>
  );
}
