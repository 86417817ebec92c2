import { Lightbulb } from 'lucide-react';
import { maze } from '../../../src-core/games/maze/game.ts';
import type { Options } from '../../../src-core/games/maze/options.ts';
import type { Action, Event, State } from '../../../src-core/games/maze/state.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './facts.ts';
import { ICON } from './icon.ts';
import { Rules } from './Rules.tsx';
import { MazeScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const mazeView: GameView<Options, State, Action, Event> = {
  game: maze,
  icon: ICON,
  music: MUSIC,
  icons: { hint: Lightbulb },
  createScene: (host, area) => new MazeScene(host, area),
  result: resultOf,
  Setup,
  Rules,
};
