import { COMMAND_IDS, type CommandId } from '../../src-core/commands.ts';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import { phrase } from '../../src-core/text.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { changeSetting, request, setting, useProfile } from '../profile.ts';
import { inTurn, load } from './busy.ts';
import { openDialog, openPage } from './dialog-stack.ts';
import { exportFile, watchStored } from './files.ts';
import { notify } from './messages.ts';
import { beginAnother, restart } from './navigation.ts';
import { mayLeaveRace, openRoom } from './room.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** Commands that act on the board take it back from any dialog first. */
const onBoard = (act: () => unknown) => () => {
  openPage(undefined);
  act();
};

const stepHistory = (way: 'undo' | 'redo') => onBoard(() => screen.shown.play(way) && playSound(SOUNDS.undo));
const ZOOM_STEP = 1.4;
const zoomBy = (factor: number) => () => {
  const { shown } = screen;
  if (shown.zoom.factor === 1)
    notify(phrase('用滚轮、双指或方向键移动棋盘', 'Move about with the wheel, two fingers or the arrows'));
  shown.moveView((zoom) => zoom.scale(factor));
  if (shown.cursor.shown) shown.reveal(shown.cursor.cell);
};
const flip = (id: 'music' | 'effects') => () => changeSetting(SETTINGS[id], !setting(SETTINGS[id]));

export async function chooseMode(game = screen.live.view.game.id, mode?: string): Promise<void> {
  screen.live.autosave.flush();
  openDialog({ kind: 'modes', game, mode, saves: await load(request('listGames', game)) });
}

const HANDLERS: Record<CommandId, () => unknown> = {
  home: async () => (await mayLeaveRace()) && openPage({ kind: 'home' }),
  'lan:host': () => openRoom('host'),
  'lan:join': () => openRoom('guest'),
  new: beginAnother,
  modes: () => chooseMode(),
  restart,
  pause: onBoard(() => screen.shown.setStop('paused', !screen.shown.paused)),
  undo: stepHistory('undo'),
  redo: stepHistory('redo'),
  open: () => request('chooseFile'),
  paste: () => request('paste'),
  'save-board': () => exportFile('board'),
  'save-replay': () => exportFile('replay'),
  watch: () => watchStored(screen.live.view.game.id),
  scores: () => openDialog({ kind: 'scores' }),
  stats: () => openDialog({ kind: 'stats' }),
  sign: () => document.querySelector<HTMLElement>('dialog.result input')?.focus(),
  exit: () => request('runInMain', 'exit'),
  fullscreen: () => request('runInMain', 'fullscreen'),
  'zoom-in': zoomBy(ZOOM_STEP),
  'zoom-out': zoomBy(1 / ZOOM_STEP),
  'zoom-fit': zoomBy(0),
  'data-folder': () => request('runInMain', 'data-folder'),
  music: flip('music'),
  effects: flip('effects'),
  settings: () =>
    openDialog({
      kind: 'settings',
      game: useShell.getState().page ? GAME_IDS[0] : screen.shown.view.game.id,
    }),
  keys: () => openDialog({ kind: 'keys' }),
  rules: () => openDialog({ kind: 'rules' }),
  about: () => openDialog({ kind: 'about' }),
};

/** The game on the screen says when these apply. The frame's other commands always do. */
const CONDITIONAL: readonly CommandId[] = [
  'new',
  'restart',
  'pause',
  'undo',
  'redo',
  'save-board',
  'watch',
  'zoom-in',
  'zoom-out',
  'zoom-fit',
];
const ALWAYS = COMMAND_IDS.filter((id) => !CONDITIONAL.includes(id));

export function enabledCommands(): string[] {
  const watchable = useProfile.getState().watchable.includes(screen.live.view.game.id);
  const { readout, page } = useShell.getState();
  const ofBoard = page || !readout ? ['new'] : readout.enabled;
  return [...ALWAYS, ...ofBoard, ...(watchable ? ['watch'] : [])];
}

function carryOut(id: string): void {
  screen.shown.clock.sync();
  screen.catchUp();
  if (!enabledCommands().includes(id)) return;
  const own = COMMAND_IDS.find((one) => one === id);
  if (own) HANDLERS[own]();
  else onBoard(() => screen.shown.scene.commands?.()[id]?.run())();
}

/** The one way in for the menu, the buttons and the keys. */
export const runCommand = (id: string): void => inTurn(() => carryOut(id));
