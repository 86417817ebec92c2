import { COMMANDS } from '../../src-core/commands.ts';
import { phrase } from '../../src-core/text.ts';
import { request, store, today, useProfile } from '../profile.ts';
import { keyLabels, readLayout, useCaps } from '../ui/keys.ts';
import { inTurn } from './busy.ts';
import { enabledCommands, runCommand } from './commands.ts';
import { openDropped, openFile } from './files.ts';
import { listenToKeys } from './keyboard.ts';
import { notify, warn } from './messages.ts';
import { go } from './navigation.ts';
import { hearNetwork } from './room.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';
import { tidyAfterChanges } from './tidy.ts';

function keepMenuInStep(): void {
  let shown = '';
  const show = () => {
    const paused = useShell.getState().readout?.paused ?? false;
    const state = {
      game: screen.live.view.game.id,
      paused,
      enabled: enabledCommands(),
      caps: useCaps.getState(),
    };
    if (shown !== (shown = JSON.stringify(state))) void request('showMenu', state);
  };
  show();
  useShell.subscribe(show);
  useProfile.subscribe(show);
  useCaps.subscribe(show);
}

function watchFocus(): void {
  let day = today();
  window.addEventListener('blur', () => useShell.setState({ unfocused: true }));
  window.addEventListener('focus', () => {
    useShell.setState({ unfocused: false });
    void readLayout();
    // A deal that was left untouched overnight may be yesterday's Daily.
    const { live, shown } = screen;
    const { dialogs, page } = useShell.getState();
    const waiting = shown === live && live.status.phase === 'ready' && !page && dialogs.length === 0;
    if (day !== (day = today()) && waiting) void go({ game: live.view.game.id });
  });
}

/** Connects the page to the main process, the keyboard and dropped files. */
export function connect(): void {
  // Platforms differ in whether a menu's closing or its choice is reported first.
  const chosen = () => useShell.setState({ menuIsOpen: false, unfocused: false });
  window.lianlian.listen({
    command(id) {
      chosen();
      runCommand(id);
    },
    setting: (key, value) => store('settings', key, value),
    go: (destination) => inTurn(() => void go(destination)),
    menu: (menuIsOpen) => useShell.setState({ menuIsOpen }),
    away: () => (screen.shown.live ? screen.live.pauseIfRunning() : screen.shown.setStop('paused', true)),
    file: (file) => inTurn(() => void openFile(file)),
    warn,
    lan: hearNetwork,
    enteredFullScreen() {
      const keys = keyLabels(COMMANDS.fullscreen);
      if (keys) notify(phrase(`按 ${keys} 退出全屏`, `Press ${keys} to leave full screen`));
    },
  });
  void request('ready');
  keepMenuInStep();
  listenToKeys();
  watchFocus();
  tidyAfterChanges();
  // A frame takes a millisecond to be granted, in which the press can already be dealt with.
  for (const press of ['pointerdown', 'keydown'])
    window.addEventListener(press, () => requestAnimationFrame(() => {}), true);

  window.addEventListener('beforeunload', () => {
    screen.live.clock.sync();
    screen.live.autosave.flush();
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    void openDropped([...(event.dataTransfer?.files ?? [])]);
  });
}
