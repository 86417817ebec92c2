import { control, HINT } from '../../commands.ts';
import { moveControls } from '../../compass.ts';
import type { Game } from '../../play/game.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { LEVEL_COUNT, levelOptions, MODE_NAME, modeOf, type Options, optionsSchema } from './options.ts';
import { act, dealer, start } from './rules.ts';
import { MAZE_STARS, scoreOf } from './scoring.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const MOVES = moveControls('maze');
export const JUMP = control('maze', 'jump', phrase('跳过陷坑', 'Jump a pit'), 'Space');

export const maze: Game<Options, State, Action, Event> = {
  id: 'maze',
  migrations: [],
  name: phrase('迷宫', 'Maze'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: levelOptions(1),
  offers: {
    levels: {
      name: MODE_NAME,
      options({ last = levelOptions(1), level }) {
        if (level === undefined) return last;
        return level <= LEVEL_COUNT ? levelOptions(level) : undefined;
      },
    },
  },
  commands: [HINT],
  controls: [...MOVES, JUMP],
  settings: [],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  // Oil burns by the step, so there is always time to think.
  advance: (state) => ({ state, events: [] }),
  nextDeadline: () => undefined,
  status: (state) => ({ phase: state.phase, score: scoreOf(state), unranked: state.phase !== 'won' }),
  dealer,
  isDeal: (action) => typeof action === 'object',
  progress: MAZE_STARS,
};
