import { CURSOR_CONTROLS, FINISH, HINT, SHUFFLE } from '../../commands.ts';
import { type Game, offer } from '../../play/game.ts';
import { hintMarks } from '../../play/hints.ts';
import { keysOf } from '../../schema.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { dealer } from './dealer.ts';
import { MODE_NAMES, modeOf, type Options, optionsSchema } from './options.ts';
import { act, advance, countdown, nextDeadline, start } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const match3: Game<Options, State, Action, Event> = {
  id: 'match3',
  migrations: [(state) => ({ ...state, reshuffled: false })],
  name: phrase('消消乐', 'Match-3'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: { mode: 'timed' },
  currentRules: { lastingHints: true },
  offers: Object.fromEntries(
    keysOf(MODE_NAMES).map((mode) => [mode, offer<Options>(MODE_NAMES[mode], { mode })]),
  ),
  commands: [HINT, SHUFFLE, FINISH],
  controls: CURSOR_CONTROLS,
  settings: [],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status: (state) => ({
    phase: state.phase,
    score: state.score,
    marks: [...hintMarks(state), ...(state.reshuffled ? (['shuffle'] as const) : [])],
  }),
  countdown,
  dealer,
  isDeal: (action) => action.type === 'deal',
};
