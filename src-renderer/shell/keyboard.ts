import {
  type Binding,
  COMMAND_IDS,
  type CommandId,
  COMMANDS,
  type Control,
} from '../../src-core/commands.ts';
import { isLive } from '../../src-core/play/game.ts';
import { setting } from '../profile.ts';
import { runCommand } from './commands.tsx';
import { chordOf } from './keys.ts';
import type { Director } from './play/director.ts';
import { useShell } from './store.ts';

/** Keys that a focused button or slider needs for itself. */
const OWNED = { button: /^(Space|Enter)$/, input: /^(Arrow\w+|Home|End)$/ };
/** Of the commands' keys, only these reach through a dialog. */
const THROUGH_DIALOGS = /^(Ctrl\+(?!(Shift\+)?Key[ACVXYZ]$)|F\d)/;

/** Keys that go on being tapped after a game has ended stay out of its result until they rest this long. */
const REST_MS = 450;

const isBound = (binding: Binding, chord: string) => setting(binding).includes(chord);

/** What a key press means in a game: one of its controls, or else a command. */
function meaningOf(
  event: KeyboardEvent,
  controls: readonly Control[],
): { control?: Control; command?: CommandId } {
  const chord = chordOf(event);
  const command = COMMAND_IDS.find((id) => isBound(COMMANDS[id], chord));
  // A modifier may itself be a control, and then must not disable the others while it is held.
  const loosely = command || event.altKey ? undefined : controls.find((one) => isBound(one, event.code));
  const control = controls.find((one) => isBound(one, chord)) ?? loosely;
  return { control, command: control ? control.command : command };
}

/** The page is the one owner of every key. */
export function listenToKeys(director: Director): void {
  /** The control that each key went down for, so that it comes up for the same one. */
  const held = new Map<string, string>();
  let lastControlAt = -Infinity;

  function steer(event: KeyboardEvent, { name }: Control): void {
    // The board takes the focus, or Space and Enter would go on pressing a button.
    const board = document.querySelector<HTMLElement>('.cells');
    if (event.target !== board) board?.focus();
    // A control's second key is a press of its own, even while the first is still down.
    if (!event.repeat) director.live.control(name, false);
    held.set(event.code, name);
    lastControlAt = event.timeStamp;
    director.live.control(name, true);
  }

  /** Returns whether the key was taken. */
  function press(event: KeyboardEvent): boolean {
    const { live } = director;
    const { driver, dialogs } = useShell.getState();
    const chord = chordOf(event);
    const { control, command } = meaningOf(event, driver === live ? live.view.game.controls : []);
    const run = (id: CommandId) =>
      (!event.repeat || id === 'undo' || id === 'redo') && runCommand(director, id);
    if (dialogs.length > 0) {
      const stray = control && !isLive(live.status.phase) && event.timeStamp - lastControlAt < REST_MS;
      if (stray) lastControlAt = event.timeStamp;
      else if (command && THROUGH_DIALOGS.test(chord)) run(command);
      else return false;
      return true;
    }
    if (event.target instanceof HTMLButtonElement && OWNED.button.test(chord)) return false;
    if (event.target instanceof HTMLInputElement && OWNED.input.test(chord)) return false;

    if (driver !== live && chord === 'Escape') director.stopWatching();
    else if (driver === live ? live.paused && chord === 'Enter' : chord === 'Space') run('pause');
    else if (command) run(command);
    else if (control) steer(event, control);
    else return false;
    return true;
  }

  window.addEventListener('keydown', (event) => press(event) && event.preventDefault());
  window.addEventListener('keyup', (event) => {
    const name = held.get(event.code);
    held.delete(event.code);
    if (name && ![...held.values()].includes(name)) director.live.control(name, false);
  });
  window.addEventListener('blur', () => held.clear());
}
