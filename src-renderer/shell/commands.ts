import { COMMAND_IDS, type CommandId } from '../../src-core/commands.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { changeSetting, request, setting, useProfile } from '../profile.ts';
import { closeDialogs, openDialog } from './dialog-stack.ts';
import { exportFile, watchStored } from './files.ts';
import { beginAnother, restart } from './navigation.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** Commands that act on the board take it back from any dialog first. */
const onBoard = (act: () => unknown) => () => {
  closeDialogs();
  act();
};

const stepHistory = (way: 'undo' | 'redo') => onBoard(() => screen.shown.play(way) && playSound(SOUNDS.undo));
const flip = (id: 'music' | 'effects') => () => changeSetting(SETTINGS[id], !setting(SETTINGS[id]));

export async function chooseMode(game = screen.live.view.game.id, mode?: string): Promise<void> {
  screen.live.autosave.flush();
  openDialog({ kind: 'modes', game, mode, saves: await request('listGames', game) });
}

const HANDLERS: Record<CommandId, () => unknown> = {
  new: beginAnother,
  modes: chooseMode,
  restart,
  pause: onBoard(() => screen.shown.setStop('paused', !screen.shown.paused)),
  undo: stepHistory('undo'),
  redo: stepHistory('redo'),
  open: () => request('chooseFile'),
  'save-board': () => exportFile('board'),
  'save-replay': () => exportFile('replay'),
  watch: () => watchStored(screen.live.view.game.id),
  scores: () => openDialog({ kind: 'scores' }),
  sign: () => document.querySelector<HTMLElement>('dialog.result input')?.focus(),
  exit: () => request('runInMain', 'exit'),
  fullscreen: () => request('runInMain', 'fullscreen'),
  music: flip('music'),
  effects: flip('effects'),
  settings: () => openDialog({ kind: 'settings' }),
  keys: () => openDialog({ kind: 'keys' }),
  rules: () => openDialog({ kind: 'rules' }),
  about: () => openDialog({ kind: 'about' }),
};

/** The game on the screen says when these apply. The frame's other commands always do. */
const CONDITIONAL: readonly CommandId[] = ['new', 'restart', 'pause', 'undo', 'redo', 'save-board', 'watch'];
const ALWAYS = COMMAND_IDS.filter((id) => !CONDITIONAL.includes(id));

export function enabledCommands(): string[] {
  const watchable = useProfile.getState().watchable.includes(screen.live.view.game.id);
  return [...ALWAYS, ...(useShell.getState().readout?.enabled ?? []), ...(watchable ? ['watch'] : [])];
}

/** The one way in for the menu, the buttons and the keys. */
export function runCommand(id: string): void {
  screen.shown.clock.sync();
  if (!enabledCommands().includes(id)) return;
  const own = COMMAND_IDS.find((one) => one === id);
  if (own) HANDLERS[own]();
  else onBoard(() => screen.shown.scene.commands?.()[id]?.run())();
}
