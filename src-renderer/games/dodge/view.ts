import { dodge } from '../../../src-core/games/dodge/game.ts';
import type { Options } from '../../../src-core/games/dodge/options.ts';
import type { Action, Event, State } from '../../../src-core/games/dodge/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { GameView } from '../../play/view.ts';
import { resultOf } from './facts.ts';
import { ICON } from './icon.ts';
import { Rules } from './Rules.tsx';
import { DodgeScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const dodgeView: GameView<Options, State, Action, Event> = {
  game: dodge,
  icon: ICON,
  music: MUSIC,
  glides: true,
  scoreLabel: phrase('坚持秒数', 'Seconds survived'),
  scoreDecimals: 1,
  createScene: (host, area) => new DodgeScene(host, area),
  result: resultOf,
  Setup,
  Rules,
};
