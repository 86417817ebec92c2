import { control, CURSOR_CONTROLS } from '../../commands.ts';
import type { Game } from '../../play/game.ts';
import { toggle } from '../../profile/entry.ts';
import { phrase } from '../../text.ts';
import { dealer } from './dealer.ts';
import { modeOf, type Options, optionsSchema, standard } from './options.ts';
import { act, start } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const QUESTION_MARKS = toggle('mines.questionMarks', phrase('问号标记', 'Question marks'), false);

export const mines: Game<Options, State, Action, Event> = {
  id: 'mines',
  version: 1,
  name: phrase('扫雷', 'Minesweeper'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: standard('beginner'),
  controls: [...CURSOR_CONTROLS, control('mines', 'flag', phrase('插旗', 'Flag'), 'KeyF')],
  settings: [QUESTION_MARKS],
  mode: modeOf,
  start,
  act,
  advance: (state) => ({ state, events: [] }),
  nextDeadline: () => undefined,
  status: ({ options, phase, opened, hinted, noGuess }) => ({
    phase,
    score: opened,
    marks: hinted ? ['hint'] : [],
    // A random field that stands in for a no-guess one belongs on neither table.
    unranked: noGuess !== options.noGuess,
  }),
  dealer,
  isDeal: (action) => action.type === 'deal',
};
