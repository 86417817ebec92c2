import { command, control, CURSOR_CONTROLS, HINT } from '../../commands.ts';
import { unchanged } from '../../migration.ts';
import { type Game, offer } from '../../play/game.ts';
import { hintMarks } from '../../play/hints.ts';
import { keysOf } from '../../schema.ts';
import { toggle } from '../../profile/entry.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { dealer } from './dealer.ts';
import { neededClicks } from './field.ts';
import { LEVEL_NAMES, modeOf, type Options, optionsSchema, standard } from './options.ts';
import { act, start } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const QUESTION_MARKS = toggle('mines.questionMarks', phrase('问号标记', 'Question marks'), false);

/** While it is on, a tap or a click on a covered cell flags it. */
const FLAGGING = command('flagging', phrase('插旗模式', 'Flag mode'), 'F', 'KeyG');

export const mines: Game<Options, State, Action, Event> = {
  id: 'mines',
  migrations: [unchanged],
  name: phrase('扫雷', 'Minesweeper'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: standard('beginner'),
  currentRules: { keepsLastMove: true },
  offers: Object.fromEntries(
    keysOf(LEVEL_NAMES).map((level) => [
      level,
      offer(LEVEL_NAMES[level], { ...standard(level === 'custom' ? 'intermediate' : level), level }),
    ]),
  ),
  commands: [HINT, FLAGGING],
  controls: [...CURSOR_CONTROLS, control('mines', 'flag', phrase('插旗', 'Flag'), 'KeyF')],
  settings: [QUESTION_MARKS],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance: (state) => ({ state, events: [] }),
  nextDeadline: () => undefined,
  status: (state) => ({
    phase: state.phase,
    score: state.opened,
    marks: hintMarks(state),
    // A random field that stands in for a no-guess one belongs on neither table.
    unranked: state.noGuess !== state.options.noGuess,
    work: state.phase === 'won' ? neededClicks(state.field).length : undefined,
  }),
  dealer,
  isDeal: (action) => action.type === 'deal',
};
