import { type Control, control } from '../../commands.ts';
import { unchanged } from '../../migration.ts';
import { type Game, offer } from '../../play/game.ts';
import { keysOf } from '../../schema.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { modeOf, MODES, type Options, optionsFor, optionsSchema } from './modes.ts';
import { act, advance, countdown, nextDeadline, start, status } from './rules.ts';
import { CLASSIC_LEVEL, HANDLING } from './settings.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const RETRY: Control = {
  ...control('blocks', 'retry', phrase('一键重开', 'New run'), 'KeyR', 'F4'),
  command: 'new',
};

export const blocks: Game<Options, State, Action, Event> = {
  id: 'blocks',
  migrations: [unchanged],
  name: phrase('俄罗斯方块', 'Falling Blocks'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: optionsFor('marathon'),
  currentRules: { guardsDrop: true, keepsPace: true },
  offers: Object.fromEntries(keysOf(MODES).map((mode) => [mode, offer(MODES[mode].name, optionsFor(mode))])),
  commands: [],
  controls: [
    control('blocks', 'left', phrase('左移', 'Move left'), 'ArrowLeft'),
    control('blocks', 'right', phrase('右移', 'Move right'), 'ArrowRight'),
    control('blocks', 'soft', phrase('软降', 'Soft drop'), 'ArrowDown'),
    control('blocks', 'hard', phrase('硬降', 'Hard drop'), 'Space', 'Numpad0'),
    control('blocks', 'cw', phrase('旋转', 'Turn'), 'ArrowUp', 'KeyX'),
    control('blocks', 'ccw', phrase('反向旋转', 'Turn back'), 'KeyZ'),
    control('blocks', 'half', phrase('旋转半圈', 'Half turn'), 'KeyA'),
    control('blocks', 'hold', phrase('暂存', 'Hold'), 'KeyC'),
    RETRY,
  ],
  settings: [...Object.values(HANDLING), CLASSIC_LEVEL],
  realTime: true,
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  countdown,
  status,
};
