import PICTURES from '../../../assets/pictures/match3.pictures';
import { match3 } from '../../../src-core/games/match3/game.ts';
import { type Options, TIME_LIMIT_MS } from '../../../src-core/games/match3/options.ts';
import { isTimed } from '../../../src-core/games/match3/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/match3/state.ts';
import type { GameView } from '../view.ts';
import { resultOf } from './facts.ts';
import { Rules } from './Rules.tsx';
import { Match3Scene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const match3View: GameView<Options, State, Action, Event> = {
  game: match3,
  icon: PICTURES['gem-stone'],
  music: MUSIC,
  createScene: (host, area) => new Match3Scene(host, area),
  timeBar: (state) => (isTimed(state) ? { left: state.msLeft, total: TIME_LIMIT_MS } : undefined),
  result: resultOf,
  Setup,
  Rules,
};
