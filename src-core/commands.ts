import * as v from 'valibot';
import type { Entry } from './profile/entry.ts';
import { keysOf } from './schema.ts';
import { type Phrase, phrase } from './text.ts';

/** Something that keys can be bound to. Its value is a list of chords: see chords.ts. */
export interface Binding extends Entry<readonly string[]> {
  readonly label: Phrase;
}

export const KEYS_PER_BINDING = 2;
const chordsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^(Ctrl\+)?(Alt\+)?(Shift\+)?([A-Za-z0-9]{2,24}|[!-~])$/))),
  v.maxLength(KEYS_PER_BINDING),
);

const binding = (id: string, label: Phrase, chords: readonly string[]): Binding => ({
  key: `key.${id}`,
  label,
  initial: chords,
  schema: chordsSchema,
});

/** Something that the menu, the buttons and the keys can ask for. */
export interface Command extends Binding {
  readonly id: string;
  /** The letters to try, in turn, for its place in the menu. */
  readonly mnemonics: string;
}

export const command = (id: string, label: Phrase, mnemonics: string, ...chords: string[]): Command => ({
  ...binding(id, label, chords),
  id,
  mnemonics,
});

/** The frame's own commands: Chinese label, English label, mnemonics, default keys. Each game adds its own. */
const TABLE = {
  home: ['主页', 'Home', 'H', 'Ctrl+G', 'Home'],
  new: ['新游戏', 'New game', 'N', 'Ctrl+N', 'F2'],
  modes: ['选择模式', 'Choose mode', 'M', 'Ctrl+M'],
  restart: ['重玩本局', 'Restart this deal', 'T', 'Ctrl+R'],
  pause: ['暂停', 'Pause', 'PU', 'KeyP', 'Escape'],
  undo: ['撤销', 'Undo', 'D', 'Ctrl+Z'],
  redo: ['重做', 'Redo', 'E', 'Ctrl+Y', 'Ctrl+Shift+Z'],
  open: ['打开棋盘或回放', 'Open board or replay', 'O', 'Ctrl+O'],
  paste: ['粘贴棋盘', 'Paste copied board', 'VC', 'Ctrl+V'],
  'save-board': ['保存棋盘', 'Save board', 'B', 'Ctrl+S'],
  'save-replay': ['保存回放', 'Save replay', 'Y', 'Ctrl+Shift+S'],
  watch: ['观看上一局', 'Watch last game', 'L', 'Ctrl+L'],
  scores: ['排行榜', 'High scores', 'S', 'Ctrl+H'],
  stats: ['统计与成就', 'Statistics', 'I', 'Ctrl+T'],
  sign: ['给成绩署名', 'Sign a result', '', 'F3'],
  'lan:host': ['局域网：开房间', 'Host a room', 'R'],
  'lan:join': ['局域网：加入房间', 'Join a room', 'J'],
  exit: ['退出', 'Exit', 'X', 'Ctrl+Q'],
  fullscreen: ['全屏', 'Full screen', 'F', 'F11'],
  'zoom-in': ['放大棋盘', 'Zoom in', 'I', 'Ctrl+=', 'Ctrl++'],
  'zoom-out': ['缩小棋盘', 'Zoom out', 'O', 'Ctrl+-'],
  'zoom-fit': ['显示整个棋盘', 'Whole board', 'W', 'Ctrl+0'],
  music: ['音乐', 'Music', 'M', 'KeyM'],
  effects: ['音效', 'Effects', 'E'],
  settings: ['设置', 'Settings', 'S', 'Ctrl+,'],
  keys: ['按键', 'Keys', 'K', 'Ctrl+K'],
  rules: ['玩法说明', 'How to play', 'H', 'F1'],
  'data-folder': ['打开数据与日志文件夹', 'Open data and log folder', 'D'],
  about: ['关于', 'About', 'A'],
} as const;

export type CommandId = keyof typeof TABLE;
export const COMMAND_IDS = keysOf(TABLE);

export const COMMANDS = Object.fromEntries(
  Object.entries(TABLE).map(([id, [zh, en, mnemonics, ...chords]]) => [
    id,
    command(id, phrase(zh, en), mnemonics, ...chords),
  ]),
) as Readonly<Record<CommandId, Command>>;

// Commands that several games have. Each has one set of keys for them all.
export const HINT = command('hint', phrase('提示', 'Hint'), 'H', 'KeyH');
export const SHUFFLE = command('shuffle', phrase('重排', 'Reshuffle'), 'R', 'KeyR');
/** Ends an endless game. */
export const FINISH = command('finish', phrase('结算', 'Finish'), 'F', 'Ctrl+E');

export const RESUME = phrase('继续', 'Resume');

/** A key that steers one game. */
export interface Control extends Binding {
  readonly name: string;
  /** It acts on no cell, so it does not bring up the cursor. */
  readonly placeless?: boolean;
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
