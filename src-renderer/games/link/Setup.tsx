import PICTURES from '../../../assets/pictures/link-modes.pictures';
import {
  CLASSIC,
  dealable,
  MODE_NAMES,
  type Options,
  RELAXED,
} from '../../../src-core/games/link/options.ts';
import { phrase } from '../../../src-core/text.ts';
import { ModeCards } from '../../shell/controls/ModeCards.tsx';
import type { SetupProps } from '../view.ts';
import { BoardForm } from './BoardForm.tsx';

const CARDS = {
  classic: {
    picture: PICTURES['red-paper-lantern'],
    name: MODE_NAMES.classic,
    blurb: phrase(
      '10×8 的棋盘，120 秒。每消一对加 2 秒；每过一回合，时间少 10 秒。',
      'A 10×8 board and 120 seconds. Each pair gives back 2 seconds; each round has 10 fewer.',
    ),
  },
  relaxed: {
    picture: PICTURES['teacup-without-handle'],
    name: MODE_NAMES.relaxed,
    blurb: phrase(
      '不限时间，可以撤销，随时知道是否还有解。',
      'No time limit. Undo freely, and see whether the board can still be won.',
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

const PRESETS = { classic: CLASSIC, relaxed: RELAXED, custom: dealable({ ...CLASSIC, mode: 'custom' }) };

export function Setup({ draft, change }: SetupProps<Options>) {
  const mode = draft.mode === 'relaxed' || draft.mode === 'custom' ? draft.mode : 'classic';
  return (
    <>
      <ModeCards cards={CARDS} value={mode} onChange={(chosen) => change(PRESETS[chosen])} />
      {mode !== 'classic' && <BoardForm draft={draft} change={change} />}
    </>
  );
}
