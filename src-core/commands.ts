import * as v from 'valibot';
import type { Entry } from './profile/entry.ts';
import { keysOf } from './schema.ts';
import { type Phrase, phrase } from './text.ts';

/**
 * Something that keys can be bound to. Its value is a list of chords such as `Ctrl+KeyN`, named by
 * `KeyboardEvent.code`, which an input method leaves alone. `Ctrl` stands for Command on macOS.
 */
export interface Binding extends Entry<readonly string[]> {
  readonly label: Phrase;
}

export const KEYS_PER_BINDING = 2;
const chordsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^(Ctrl\+)?(Alt\+)?(Shift\+)?[A-Za-z0-9]{1,24}$/))),
  v.maxLength(KEYS_PER_BINDING),
);

const binding = (id: string, label: Phrase, chords: readonly string[]): Binding => ({
  key: `key.${id}`,
  label,
  initial: chords,
  schema: chordsSchema,
});

/** Everything that the menu, the buttons and the keys can ask for: Chinese label, English label, default keys. */
const TABLE = {
  new: ['新游戏', 'New game', 'Ctrl+KeyN', 'F2'],
  modes: ['选择模式', 'Choose mode', 'Ctrl+KeyM'],
  restart: ['重玩本局', 'Restart this deal', 'Ctrl+KeyR'],
  pause: ['暂停', 'Pause', 'KeyP', 'Escape'],
  shuffle: ['重排', 'Reshuffle', 'KeyR'],
  hint: ['提示', 'Hint', 'KeyH'],
  undo: ['撤销', 'Undo', 'Ctrl+KeyZ'],
  redo: ['重做', 'Redo', 'Ctrl+KeyY', 'Ctrl+Shift+KeyZ'],
  rewind: ['退回有解局面', 'Rewind to winnable', 'Ctrl+KeyB'],
  open: ['打开棋盘或回放', 'Open board or replay', 'Ctrl+KeyO'],
  'save-board': ['保存棋盘', 'Save board', 'Ctrl+KeyS'],
  'save-replay': ['保存回放', 'Save replay', 'Ctrl+Shift+KeyS'],
  watch: ['观看上一局', 'Watch last game', 'Ctrl+KeyL'],
  scores: ['排行榜', 'High scores', 'Ctrl+KeyH'],
  exit: ['退出', 'Exit', 'Ctrl+KeyQ'],
  fullscreen: ['全屏', 'Full screen', 'F11'],
  music: ['音乐', 'Music', 'KeyM'],
  effects: ['音效', 'Effects'],
  settings: ['设置', 'Settings', 'Ctrl+Comma'],
  keys: ['按键', 'Keys', 'Ctrl+KeyK'],
  rules: ['玩法说明', 'How to play', 'F1'],
  about: ['关于', 'About'],
} as const;

export type CommandId = keyof typeof TABLE;
export const COMMAND_IDS = keysOf(TABLE);

export const COMMANDS = Object.fromEntries(
  Object.entries(TABLE).map(([id, [zh, en, ...chords]]) => [id, binding(id, phrase(zh, en), chords)]),
) as Readonly<Record<CommandId, Binding>>;

export const RESUME = phrase('继续', 'Resume');

/** A key that steers one game. */
export interface Control extends Binding {
  readonly name: string;
  /** Runs a command of the frame instead of reaching the game. */
  readonly command?: CommandId;
}

export const control = (owner: string, name: string, label: Phrase, ...chords: string[]): Control => ({
  ...binding(`${owner}.${name}`, label, chords),
  name,
});

/** The controls of every game that is played on a grid with a keyboard cursor. */
export const CURSOR_CONTROLS = [
  control('cursor', 'up', phrase('光标上移', 'Cursor up'), 'ArrowUp', 'KeyW'),
  control('cursor', 'down', phrase('光标下移', 'Cursor down'), 'ArrowDown', 'KeyS'),
  control('cursor', 'left', phrase('光标左移', 'Cursor left'), 'ArrowLeft', 'KeyA'),
  control('cursor', 'right', phrase('光标右移', 'Cursor right'), 'ArrowRight', 'KeyD'),
  control('cursor', 'choose', phrase('选择', 'Choose'), 'Space', 'Enter'),
];
