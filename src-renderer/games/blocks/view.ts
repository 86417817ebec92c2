import { blocks } from '../../../src-core/games/blocks/game.ts';
import { MODES, type Options } from '../../../src-core/games/blocks/modes.ts';
import { msLeft } from '../../../src-core/games/blocks/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/blocks/state.ts';
import type { GameView } from '../view.ts';
import { resultOf, TIME_DECIMALS } from './facts.ts';
import { ICON } from './icon.ts';
import { Rules } from './Rules.tsx';
import { BlocksScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { MUSIC } from './sound.ts';

export const blocksView: GameView<Options, State, Action, Event> = {
  game: blocks,
  icon: ICON,
  music: MUSIC,
  realTime: true,
  timeDecimals: TIME_DECIMALS,
  createScene: (host, area) => new BlocksScene(host, area),
  timeBar(state) {
    const total = MODES[state.mode].goalMs;
    return total ? { left: msLeft(state), total } : undefined;
  },
  result: resultOf,
  Setup,
  Rules,
};
