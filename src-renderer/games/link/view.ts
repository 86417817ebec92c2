import { Lightbulb, Rewind, Shuffle } from 'lucide-react';
import PICTURES from '../../../assets/pictures/link-modes.pictures';
import { link } from '../../../src-core/games/link/game.ts';
import { dealable, type Options } from '../../../src-core/games/link/options.ts';
import type { Action, Event, State } from '../../../src-core/games/link/state.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './result.ts';
import { Rules } from './Rules.tsx';
import { LinkScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const linkView: GameView<Options, State, Action, Event> = {
  game: link,
  icon: PICTURES['red-paper-lantern'],
  music: MUSIC,
  icons: { hint: Lightbulb, shuffle: Shuffle, rewind: Rewind },
  createScene: (host, area) => new LinkScene(host, area),
  result: resultOf,
  again: (options) => (options.board ? dealable(options) : options),
  Setup,
  Rules,
};
