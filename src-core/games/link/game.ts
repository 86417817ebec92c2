import { formatBoard } from '../../board-file/write.ts';
import { command, control, CURSOR_CONTROLS, HINT, SHUFFLE } from '../../commands.ts';
import { InputError } from '../../input-error.ts';
import type { Game } from '../../play/game.ts';
import { hintMarks } from '../../play/hints.ts';
import { choice, toggle } from '../../profile/entry.ts';
import { type Phrase, phrase } from '../../text.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { kindsOf, parsePlayableBoard } from './board.ts';
import { CHAPTERS } from './chapters.ts';
import { dealer } from './dealer.ts';
import { OFFERS } from './offers.ts';
import { CLASSIC, modeOf, type Options, optionsForBoard, optionsSchema } from './options.ts';
import { LINK_PROGRESS } from './progress.ts';
import { act, advance, FUSE_COST_MS, nextDeadline, start } from './rules.ts';
import { countdown } from './terms.ts';
import { type Action, actionSchema, type Event, type State, stateSchema } from './state.ts';

export const LINK_SETTINGS = {
  pictures: choice('link.pictures', phrase('图案', 'Pictures'), 'mixed', {
    mixed: phrase('缤纷', 'Mixed'),
    animals: phrase('动物', 'Animals'),
    mahjong: phrase('麻将', 'Mahjong'),
    own: phrase('我的图片', 'My pictures'),
  }),
  backdrop: choice('link.backdrop', phrase('背景', 'Backdrop'), 'river', {
    river: phrase('烟波江南', 'River'),
    ...(Object.fromEntries(CHAPTERS.map(({ place, name }) => [place, name])) as Record<
      (typeof CHAPTERS)[number]['place'],
      Phrase
    >),
  }),
  indicator: toggle('link.indicator', phrase('休闲模式中显示是否有解', 'Relaxed: show if winnable'), true),
};

export const REWIND = command('rewind', phrase('退回有解局面', 'Rewind to winnable'), 'W', 'Ctrl+B');

export const link: Game<Options, State, Action, Event> = {
  id: 'link',
  migrations: [(state) => ({ ...state, ice: [], hidden: [], fuses: [], burnt: 0 })],
  name: phrase('连连看', 'Lianliankan'),
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema },
  defaults: CLASSIC,
  currentRules: { lastingHints: true },
  offers: OFFERS,
  commands: [HINT, SHUFFLE, REWIND],
  controls: [
    ...CURSOR_CONTROLS,
    control('link', 'twins', phrase('显示同类（休闲）', 'Show twins (Relaxed)'), 'KeyT'),
  ],
  settings: Object.values(LINK_SETTINGS),
  achievements: ACHIEVEMENTS,
  mode: modeOf,
  start,
  act,
  advance,
  nextDeadline,
  status: (state) => ({
    phase: state.phase,
    score: state.score,
    marks: hintMarks(state, state.hints !== null),
    // Where no time runs down, a fuse adds to the time taken.
    penaltyMs: countdown(state) ? 0 : state.burnt * FUSE_COST_MS,
  }),
  countdown,
  dealer,
  isDeal: (action) => action.type === 'deal',
  progress: LINK_PROGRESS,
  boardFile: {
    read(text) {
      const { board, shift } = parsePlayableBoard(text);
      if (!board.cells.some((kind) => kind > 0))
        throw new InputError(phrase('棋盘上没有图块', 'the board has no tiles'), 1);
      return optionsForBoard(board, shift);
    },
    canHold: ({ ice, hidden, fuses }) => ice.length + hidden.length + fuses.length === 0,
    write: (state) => formatBoard(kindsOf(state), state.options.shift),
  },
};
