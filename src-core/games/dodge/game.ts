import { control } from '../../commands.ts';
import { moveControls } from '../../compass.ts';
import { type Game, offer } from '../../play/game.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { FIXED, MODE_NAMES, modeOf, type Options, optionsSchema, RISING } from './options.ts';
import { act, advance, nextDeadline, start, status } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const MOVES = moveControls('dodge');

export const dodge: Game<Options, State, Action, Event> = {
  id: 'dodge',
  migrations: [],
  name: phrase('弹球', 'Dodge'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: RISING,
  offers: { rising: offer<Options>(MODE_NAMES.rising, RISING), fixed: offer(MODE_NAMES.fixed, FIXED) },
  commands: [],
  controls: [
    ...MOVES,
    { ...control('dodge', 'pause', phrase('暂停或继续', 'Pause or resume'), 'Space'), command: 'pause' },
  ],
  settings: [],
  realTime: true,
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status,
};
