import { COMMANDS } from '../../src-core/commands.ts';
import { phrase } from '../../src-core/text.ts';
import { request, store, useProfile } from '../profile.ts';
import { enabledCommands, runCommand } from './commands.tsx';
import { openFile } from './files.ts';
import { listenToKeys } from './keyboard.ts';
import { keyLabels } from './keys.ts';
import type { Director } from './play/director.ts';
import { isHeld, notify, useShell, warn } from './store.ts';

function keepMenuInStep(director: Director): void {
  let shown = '';
  const show = () => {
    const paused = useShell.getState().hud?.paused ?? false;
    const state = { game: director.live.view.game.id, paused, enabled: enabledCommands(director) };
    if (shown !== (shown = JSON.stringify(state))) void request('showMenu', state);
  };
  show();
  useShell.subscribe(show);
  useProfile.subscribe(show);
}

/** Connects the page to the main process, the keyboard and dropped files. */
export function connectOutside(director: Director): void {
  window.lianlian.listen({
    command(id) {
      // Platforms differ in whether a menu's closing or its choice is reported first.
      useShell.setState({ heldOutside: false });
      runCommand(director, id);
    },
    setting: (key, value) => store('settings', key, value),
    switchGame: (id) => void director.switchTo(id),
    hold: (heldOutside) => useShell.setState({ heldOutside }),
    away: () => useShell.getState().driver?.setPaused(true),
    file: (file) => openFile(director, file),
    warn,
    enteredFullScreen() {
      const keys = keyLabels(COMMANDS.fullscreen);
      if (keys) notify(phrase(`按 ${keys} 退出全屏`, `Press ${keys} to leave full screen`));
    },
  });
  void request('ready');
  keepMenuInStep(director);
  listenToKeys(director);

  useShell.subscribe((now, before) => {
    if (isHeld(now) !== isHeld(before)) now.driver?.hold(isHeld(now));
  });
  window.addEventListener('beforeunload', () => {
    director.live.sync();
    director.live.autosave.flush();
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files.item(0);
    const path = file && window.lianlian.pathOf(file);
    if (path) void request('openDropped', path);
  });
}
