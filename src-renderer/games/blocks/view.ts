import { blocks } from '../../../src-core/games/blocks/game.ts';
import type { Options } from '../../../src-core/games/blocks/modes.ts';
import type { Action, Event, State } from '../../../src-core/games/blocks/state.ts';
import type { GameView } from '../../play/view.ts';
import { TIME_DECIMALS } from './facts.ts';
import { ICON } from './icon.ts';
import { resultOf } from './result.tsx';
import { Rules } from './Rules.tsx';
import { BlocksScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const blocksView: GameView<Options, State, Action, Event> = {
  game: blocks,
  icon: ICON,
  music: MUSIC,
  timeDecimals: TIME_DECIMALS,
  createScene: (host, area) => new BlocksScene(host, area),
  result: resultOf,
  Setup,
  Rules,
};
