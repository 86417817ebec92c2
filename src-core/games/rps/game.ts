import { command, control, FINISH } from '../../commands.ts';
import { deadlineOf } from '../../play/countdown.ts';
import { type Game, offer } from '../../play/game.ts';
import { keysOf } from '../../schema.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { HAND_IDS, HAND_NAMES, HANDS } from './hands.ts';
import { DEFAULTS, MATCHES, modeOf, type Options, optionsSchema } from './options.ts';
import { dealer } from './rivals.ts';
import { act, advance, countdown, start, status } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const START = command('start', phrase('开始', 'Start'), 'GI', 'Space');

const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowRight'];
/** By hand. */
export const THROWS = HANDS.map((hand) =>
  control('rps', HAND_IDS[hand], HAND_NAMES[hand], `Digit${hand + 1}`, ARROWS[hand]),
);

export const rps: Game<Options, State, Action, Event> = {
  id: 'rps',
  migrations: [],
  name: phrase('石头剪子布', 'Rock-paper-scissors'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: DEFAULTS,
  offers: Object.fromEntries(
    keysOf(MATCHES).map((match) => [match, offer(MATCHES[match].name, { ...DEFAULTS, match })]),
  ),
  commands: [START, FINISH],
  controls: THROWS,
  settings: [],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline: (state) => deadlineOf(countdown(state)),
  status,
  countdown,
  dealer,
  isDeal: (action) => action.type === 'choose',
};
