import { Flag, Lightbulb } from 'lucide-react';
import PICTURES from '../../../assets/pictures/mines.pictures';
import { mines } from '../../../src-core/games/mines/game.ts';
import type { Options } from '../../../src-core/games/mines/options.ts';
import type { Action, Event, State } from '../../../src-core/games/mines/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './result.tsx';
import { Rules } from './Rules.tsx';
import { MinesScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const minesView: GameView<Options, State, Action, Event> = {
  game: mines,
  icon: PICTURES['triangular-flag'],
  music: MUSIC,
  icons: { hint: Lightbulb, flagging: Flag },
  scoreLabel: phrase('已翻开', 'Opened'),
  workName: '3BV',
  createScene: (host, area) => new MinesScene(host, area),
  result: resultOf,
  Setup,
  Rules,
};
