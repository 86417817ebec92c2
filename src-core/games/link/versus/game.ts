import { type Control, control, CURSOR_CONTROLS, HINT, SHUFFLE } from '../../../commands.ts';
import type { Game } from '../../../play/game.ts';
import { valueOf } from '../../../profile/entry.ts';
import { type Phrase, phrase } from '../../../text.ts';
import { LINK_SETTINGS } from '../game.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { dealer } from './dealer.ts';
import { ITEM_IDS, ITEMS } from './items.ts';
import { MODE_NAMES, modeOf, nameOf, type Options, optionsSchema, SEATS } from './options.ts';
import { placingOf, standings } from './placings.ts';
import { matchedTo, RATING } from './rating.ts';
import { act, advance, isDeal, nextDeadline, start, status } from './rules.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';
import { idleCountdown } from './timing.ts';

const FULL_TABLE: Options = {
  mode: 'computer',
  me: 0,
  players: Array.from({ length: SEATS.max }, (_, seat) => ({ team: seat % 2 })),
  teams: false,
  items: true,
};

const key = (name: string, label: Phrase, ...chords: string[]): Control => ({
  ...control('versus', name, label, ...chords),
  placeless: true,
});

/** In the order of `ITEM_IDS`. */
export const ITEM_CONTROLS = ITEM_IDS.map((item, index) =>
  key(item, ITEMS[item].name, `Digit${index + 1}`, `Numpad${index + 1}`),
);
const AIM = key('aim', phrase('换一个道具目标', 'Aim at the next rival'), 'KeyE');

/** Lianliankan as a race. Its boards follow that game's rules; it has its own saves, records and keys. */
export const versus: Game<Options, State, Action, Event> = {
  id: 'versus',
  variantOf: 'link',
  migrations: [],
  name: phrase('对战', 'Versus'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: matchedTo(RATING.initial, FULL_TABLE),
  offers: {
    computer: {
      name: MODE_NAMES.computer,
      options: ({ progress, level }) =>
        level ? undefined : matchedTo(valueOf(progress, RATING), FULL_TABLE),
    },
  },
  commands: [HINT, SHUFFLE],
  controls: [...CURSOR_CONTROLS, ...ITEM_CONTROLS, AIM],
  settings: [LINK_SETTINGS.pictures, LINK_SETTINGS.backdrop],
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status,
  countdown: (state) => idleCountdown(state),
  dealer,
  isDeal,
  progress: RATING,
  placings: (state) =>
    standings(state).map((seat) => ({
      place: placingOf(state, seat),
      seat: seat + 1,
      name: nameOf(state.options, seat).en,
      tiles: state.seats[seat].tally.tiles,
    })),
};
