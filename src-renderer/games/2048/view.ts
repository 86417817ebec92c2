import { Bot, Flag, Lightbulb } from 'lucide-react';
import { AUTO_PLAY, game2048 } from '../../../src-core/games/2048/game.ts';
import type { Options } from '../../../src-core/games/2048/options.ts';
import type { Action, Event, State } from '../../../src-core/games/2048/state.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './facts.ts';
import { ICON } from './icon.ts';
import { Rules } from './Rules.tsx';
import { Scene2048 } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const view2048: GameView<Options, State, Action, Event> = {
  game: game2048,
  icon: ICON,
  music: MUSIC,
  icons: { hint: Lightbulb, [AUTO_PLAY.id]: Bot, finish: Flag },
  createScene: (host, area) => new Scene2048(host, area),
  result: resultOf,
  Setup,
  Rules,
};
