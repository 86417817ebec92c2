import { control } from '../../commands.ts';
import { unchanged } from '../../migration.ts';
import { type Game, offer } from '../../play/game.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ADVENTURE, SNAKE_PROGRESS } from './adventure.ts';
import {
  ENDLESS,
  LEVEL_STEP_MS,
  levelOptions,
  MODE_NAMES,
  modeOf,
  type Options,
  optionsSchema,
} from './options.ts';
import { act, advance, countdown, dealer, nextDeadline, start } from './rules.ts';
import { SKIN } from './skins.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

/** Each is named for its direction. In this order the default keys spell WASD. */
export const STEERING = [
  control('snake', 'up', phrase('向上', 'Steer up'), 'ArrowUp', 'KeyW'),
  control('snake', 'left', phrase('向左', 'Steer left'), 'ArrowLeft', 'KeyA'),
  control('snake', 'down', phrase('向下', 'Steer down'), 'ArrowDown', 'KeyS'),
  control('snake', 'right', phrase('向右', 'Steer right'), 'ArrowRight', 'KeyD'),
];

export const snake: Game<Options, State, Action, Event> = {
  id: 'snake',
  migrations: [unchanged],
  name: phrase('贪吃蛇', 'Snake'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: ENDLESS,
  offers: {
    endless: offer(MODE_NAMES.endless, ENDLESS),
    levels: {
      name: MODE_NAMES.levels,
      options({ last = levelOptions(1), level }) {
        if (level === undefined) return last;
        return level <= LEVEL_STEP_MS.length ? levelOptions(level) : undefined;
      },
    },
    adventure: ADVENTURE,
  },
  commands: [],
  controls: [
    ...STEERING,
    { ...control('snake', 'pause', phrase('暂停或继续', 'Pause or resume'), 'Space'), command: 'pause' },
  ],
  settings: [SKIN],
  realTime: true,
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status: ({ phase, score }) => ({ phase, score }),
  countdown,
  dealer,
  isDeal: (action) => action.type === 'deal',
  progress: SNAKE_PROGRESS,
};
