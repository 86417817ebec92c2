import { CURSOR_CONTROLS } from '../../commands.ts';
import type { Game } from '../../play/game.ts';
import { phrase } from '../../text.ts';
import { dealer } from './dealer.ts';
import { modeOf, type Options, optionsSchema } from './options.ts';
import { act, advance, nextDeadline, start } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const match3: Game<Options, State, Action, Event> = {
  id: 'match3',
  version: 1,
  name: phrase('消消乐', 'Match-3'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: { mode: 'timed' },
  controls: CURSOR_CONTROLS,
  settings: [],
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status: ({ phase, score, hinted }) => ({ phase, score, marks: hinted ? ['hint'] : [] }),
  dealer,
  isDeal: (action) => action.type === 'deal',
};
