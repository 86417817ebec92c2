import type { CommandId } from '../../src-core/commands.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { changeSetting, request, setting, useProfile } from '../profile.ts';
import { AboutDialog } from './dialogs/AboutDialog.tsx';
import { KeysDialog } from './dialogs/KeysDialog.tsx';
import { ModesDialog } from './dialogs/ModesDialog.tsx';
import { RulesDialog } from './dialogs/RulesDialog.tsx';
import { ScoresDialog } from './dialogs/ScoresDialog.tsx';
import { SettingsDialog } from './dialogs/SettingsDialog.tsx';
import { exportFile, watchStored } from './files.ts';
import type { Director } from './play/director.ts';
import type { Driver } from './play/driver.ts';
import { closeDialogs, openDialog, useShell } from './store.ts';

type Handler = (driver: Driver, director: Director) => unknown;

/** Commands that act on the board take it back from any dialog first. */
const onBoard =
  (act: (driver: Driver) => unknown): Handler =>
  (driver) => {
    closeDialogs();
    act(driver);
  };

const stepHistory = (way: 'undo' | 'redo') => onBoard((driver) => driver.play(way) && playSound(SOUNDS.undo));
const inScene = (id: 'hint' | 'shuffle' | 'rewind') =>
  onBoard((driver) => driver.scene.commands?.()[id]?.run());
const flip = (id: 'music' | 'effects') => () => changeSetting(SETTINGS[id], !setting(SETTINGS[id]));

const HANDLERS: Record<CommandId, Handler> = {
  new: (_, director) => director.beginAnother(),
  modes: (_, director) => openDialog(<ModesDialog director={director} />),
  restart: (_, director) => director.restart(),
  pause: onBoard((driver) => driver.setPaused(!driver.paused)),
  shuffle: inScene('shuffle'),
  hint: inScene('hint'),
  rewind: inScene('rewind'),
  undo: stepHistory('undo'),
  redo: stepHistory('redo'),
  open: () => request('chooseFile'),
  'save-board': (driver) => exportFile(driver, 'board'),
  'save-replay': (driver) => exportFile(driver, 'replay'),
  watch: (_, director) => watchStored(director, director.live.view.game.id),
  scores: (_, director) => openDialog(<ScoresDialog director={director} />),
  exit: () => request('runInMain', 'exit'),
  fullscreen: () => request('runInMain', 'fullscreen'),
  music: flip('music'),
  effects: flip('effects'),
  settings: ({ view }) => openDialog(<SettingsDialog game={view.game} />),
  keys: ({ view }) => openDialog(<KeysDialog game={view.game} />),
  rules: ({ view }) => openDialog(<RulesDialog view={view} />),
  about: () => openDialog(<AboutDialog />),
};

const ALWAYS: readonly CommandId[] = [
  'modes',
  'open',
  'save-replay',
  'scores',
  'exit',
  'fullscreen',
  'music',
  'effects',
  'settings',
  'keys',
  'rules',
  'about',
];

export function enabledCommands(director: Director): CommandId[] {
  const watchable = useProfile.getState().watchable.includes(director.live.view.game.id);
  return [...ALWAYS, ...(useShell.getState().hud?.enabled ?? []), ...(watchable ? (['watch'] as const) : [])];
}

/** The one way in for the menu, the buttons and the keys. */
export function runCommand(director: Director, id: CommandId): void {
  const { driver } = useShell.getState();
  driver?.sync();
  if (driver && enabledCommands(director).includes(id)) HANDLERS[id](driver, director);
}
