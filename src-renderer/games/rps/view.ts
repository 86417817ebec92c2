import { Flag, Play } from 'lucide-react';
import PICTURES from '../../../assets/pictures/rps.pictures';
import { rps } from '../../../src-core/games/rps/game.ts';
import type { Options } from '../../../src-core/games/rps/options.ts';
import type { Action, Event, State } from '../../../src-core/games/rps/state.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './facts.ts';
import { Rules } from './Rules.tsx';
import { RpsScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const rpsView: GameView<Options, State, Action, Event> = {
  game: rps,
  icon: PICTURES['victory-hand'],
  music: MUSIC,
  icons: { start: Play, finish: Flag },
  createScene: (host, area) => new RpsScene(host, area),
  result: resultOf,
  Setup,
  Rules,
};
