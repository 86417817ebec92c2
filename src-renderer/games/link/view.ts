import { Lightbulb, Rewind, Shuffle } from 'lucide-react';
import PICTURES from '../../../assets/pictures/link-modes.pictures';
import { link, LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import { dealable, type Options } from '../../../src-core/games/link/options.ts';
import type { Action, Event, State } from '../../../src-core/games/link/state.ts';
import type { GameView } from '../../play/view.ts';
import { setting } from '../../profile.ts';
import { homeCards } from './cards.ts';
import { journey } from './journey.tsx';
import { Backdrops, PictureSets } from './Looks.tsx';
import { addOwnPictures, loadOwnPictures } from './own-pictures.ts';
import { resultOf } from './result.ts';
import { Rules } from './Rules.tsx';
import { LinkScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { TUNES } from './tunes.ts';

export const linkView: GameView<Options, State, Action, Event> = {
  game: link,
  icon: PICTURES['red-paper-lantern'],
  music: TUNES.river,
  icons: { hint: Lightbulb, shuffle: Shuffle, rewind: Rewind },
  createScene: (host, area) => new LinkScene(host, area),
  result: resultOf,
  again: (options) => (options.board || options.guided ? dealable(options) : options),
  prepare: () => (setting(LINK_SETTINGS.pictures) === 'own' ? loadOwnPictures() : undefined),
  takePictures: addOwnPictures,
  homeCards,
  map: { mode: 'adventure', journey },
  previews: { [LINK_SETTINGS.pictures.key]: PictureSets, [LINK_SETTINGS.backdrop.key]: Backdrops },
  Setup,
  Rules,
};
