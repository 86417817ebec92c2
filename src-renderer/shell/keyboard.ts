import { type Binding, COMMAND_IDS, COMMANDS } from '../../src-core/commands.ts';
import { setting } from '../profile.ts';
import { runCommand } from './commands.tsx';
import { chordOf } from './keys.ts';
import type { Director } from './play/director.ts';
import { useShell } from './store.ts';

/** Keys that a focused button or slider needs for itself. */
const OWNED = { button: /^(Space|Enter)$/, input: /^(Arrow\w+|Home|End)$/ };
/** Of the commands' keys, only these reach through a dialog. */
const THROUGH_DIALOGS = /^(Ctrl\+(?!(Shift\+)?Key[ACVXYZ]$)|F\d)/;

/** The page is the one owner of every key: the game's controls first, then the commands. */
export function listenToKeys(director: Director): void {
  /** The control that each key went down for, so that it comes up for the same one. */
  const held = new Map<string, string>();

  window.addEventListener('keydown', (event) => {
    const { driver, dialog } = useShell.getState();
    const chord = chordOf(event);
    const bound = (binding: Binding, pressed = chord) => setting(binding).includes(pressed);
    // A key still held from play must not type into the dialog that ends it.
    if (dialog && event.repeat && held.has(event.code)) event.preventDefault();
    if (dialog && !THROUGH_DIALOGS.test(chord)) return;
    if (event.target instanceof HTMLButtonElement && OWNED.button.test(chord)) return;
    if (event.target instanceof HTMLInputElement && OWNED.input.test(chord)) return;

    const { live } = director;
    const controls = dialog || driver !== live ? [] : live.view.game.controls;
    const command = COMMAND_IDS.find((id) => bound(COMMANDS[id]));
    // A modifier may itself be a control, and then must not disable the others while it is held.
    const control =
      controls.find((one) => bound(one)) ??
      (command || event.altKey ? undefined : controls.find((one) => bound(one, event.code)));
    const id = control ? control.command : command;
    if (driver !== live && chord === 'Escape') director.stopWatching();
    else if (id) {
      if (!event.repeat || id === 'undo' || id === 'redo') runCommand(director, id);
    } else if (control) {
      // A control's second key is a press of its own, even while the first is still down.
      if (!event.repeat) live.control(control.name, false);
      held.set(event.code, control.name);
      live.control(control.name, true);
    } else return;
    event.preventDefault();
  });

  window.addEventListener('keyup', (event) => {
    const name = held.get(event.code);
    held.delete(event.code);
    if (name && ![...held.values()].includes(name)) director.live.control(name, false);
  });
  window.addEventListener('blur', () => held.clear());
}
