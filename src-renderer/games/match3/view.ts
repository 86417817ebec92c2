import { Flag, Lightbulb, Shuffle } from 'lucide-react';
import PICTURES from '../../../assets/pictures/match3.pictures';
import { match3 } from '../../../src-core/games/match3/game.ts';
import type { Options } from '../../../src-core/games/match3/options.ts';
import type { Action, Event, State } from '../../../src-core/games/match3/state.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './facts.ts';
import { journey } from './journey.tsx';
import { Rules } from './Rules.tsx';
import { Match3Scene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const match3View: GameView<Options, State, Action, Event> = {
  game: match3,
  icon: PICTURES['gem-stone'],
  music: MUSIC,
  icons: { hint: Lightbulb, shuffle: Shuffle, finish: Flag },
  createScene: (host, area) => new Match3Scene(host, area),
  result: resultOf,
  map: { mode: 'levels', journey },
  Setup,
  Rules,
};
