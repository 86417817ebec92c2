import PICTURES from '../../../assets/pictures/link-modes.pictures';
import { link } from '../../../src-core/games/link/game.ts';
import { dailyOptions } from '../../../src-core/games/link/levels.ts';
import { dealable, type Options } from '../../../src-core/games/link/options.ts';
import { timeLimit } from '../../../src-core/games/link/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/link/state.ts';
import { today } from '../../profile.ts';
import type { GameView } from '../view.ts';
import { resultOf } from './result.ts';
import { Rules } from './Rules.tsx';
import { LinkScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const linkView: GameView<Options, State, Action, Event> = {
  game: link,
  icon: PICTURES['red-paper-lantern'],
  music: MUSIC,
  createScene: (host, area) => new LinkScene(host, area),
  timeBar: (state) =>
    state.options.seconds > 0 ? { left: state.msLeft, total: timeLimit(state) } : undefined,
  result: resultOf,
  again: (options) => (options.date ? dailyOptions(today()) : options.board ? dealable(options) : options),
  Setup,
  Rules,
};
