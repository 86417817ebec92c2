import { CURSOR_CONTROLS, FINISH, HINT, SHUFFLE } from '../../commands.ts';
import { type Game, offer } from '../../play/game.ts';
import { hintMarks } from '../../play/hints.ts';
import { levelOffer } from '../../play/levels.ts';
import { toggle, valueOf } from '../../profile/entry.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { dealer } from './dealer.ts';
import { levelOptions, MODE_NAMES, modeOf, type Options, optionsSchema } from './options.ts';
import { furthestLevel, MATCH3_PROGRESS } from './progress.ts';
import { act, advance, countdown, nextDeadline, start } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const WIGGLE = toggle('match3.wiggle', phrase('想久了，宝石晃一晃', 'Wiggle a swap when idle'), true);

export const match3: Game<Options, State, Action, Event> = {
  id: 'match3',
  migrations: [(state) => ({ ...state, reshuffled: false }), (state) => ({ ...state, ice: [] })],
  name: phrase('消消乐', 'Match-3'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: levelOptions(1),
  currentRules: { lastingHints: true, finale: true },
  offers: {
    levels: levelOffer(
      MODE_NAMES.levels,
      (progress) => furthestLevel(valueOf(progress, MATCH3_PROGRESS)),
      levelOptions,
    ),
    timed: offer<Options>(MODE_NAMES.timed, { mode: 'timed' }),
    moves: offer<Options>(MODE_NAMES.moves, { mode: 'moves' }),
    zen: offer<Options>(MODE_NAMES.zen, { mode: 'zen' }),
  },
  commands: [HINT, SHUFFLE, FINISH],
  controls: CURSOR_CONTROLS,
  settings: [WIGGLE],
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
    unranked: state.options.mode === 'levels' && state.phase !== 'won',
  }),
  countdown,
  dealer,
  isDeal: (action) => action.type === 'deal',
  progress: MATCH3_PROGRESS,
};
