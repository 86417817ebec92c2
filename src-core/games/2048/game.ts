import { command, control, FINISH, HINT } from '../../commands.ts';
import { type Game, offer } from '../../play/game.ts';
import { choice } from '../../profile/entry.ts';
import { phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { modeOf, type Options, optionsSchema, SIDES } from './options.ts';
import { act, start, status } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const AUTO_PLAY = command('auto-play', phrase('托管', 'Auto-play'), 'A', 'KeyT');

export const AUTO_PACE = choice('2048.autoPace', phrase('托管速度', 'Auto-play speed'), 'normal', {
  slow: phrase('慢', 'Slow'),
  normal: phrase('中', 'Normal'),
  fast: phrase('快', 'Fast'),
});

export const game2048: Game<Options, State, Action, Event> = {
  id: '2048',
  migrations: [],
  name: phrase('2048', '2048'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: { side: 4 },
  offers: Object.fromEntries(
    SIDES.map((side) => {
      const { id, name } = modeOf({ side });
      return [id, offer<Options>(name, { side })];
    }),
  ),
  commands: [HINT, AUTO_PLAY, FINISH],
  // Each is named for its direction.
  controls: [
    control('2048', 'up', phrase('上滑', 'Slide up'), 'ArrowUp', 'KeyW'),
    control('2048', 'left', phrase('左滑', 'Slide left'), 'ArrowLeft', 'KeyA'),
    control('2048', 'down', phrase('下滑', 'Slide down'), 'ArrowDown', 'KeyS'),
    control('2048', 'right', phrase('右滑', 'Slide right'), 'ArrowRight', 'KeyD'),
  ],
  settings: [AUTO_PACE],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance: (state) => ({ state, events: [] }),
  nextDeadline: () => undefined,
  status,
};
