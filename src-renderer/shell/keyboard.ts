import { type Binding, COMMANDS, type Control } from '../../src-core/commands.ts';
import { isLive } from '../../src-core/play/game.ts';
import { setting } from '../profile.ts';
import { chordOf } from '../ui/keys.ts';
import { runCommand } from './commands.ts';
import { proceed } from './navigation.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** Keys that a focused button or slider needs for itself. */
const OWNED = { button: /^(Space|Enter)$/, input: /^(Arrow\w+|Home|End)$/ };
/** Of the commands' keys, only these reach through a dialog. */
const THROUGH_DIALOGS = /^(Ctrl\+(?!(Shift\+)?Key[ACVXYZ]$)|F\d)/;

/** Keys that go on being tapped as a game ends stay out of its result until they rest, or for a while at most. */
const STRAY_MS = { rest: 450, most: 2000 };

const isBound = (binding: Binding, chord: string) => setting(binding).includes(chord);

/** What a key press means in the game on the screen: one of its controls, or else a command. */
function meaningOf(event: KeyboardEvent): { control?: Control; command?: string } {
  const { view, live } = screen.shown;
  const controls = live ? view.game.controls : [];
  const chord = chordOf(event);
  const command = [...view.game.commands, ...Object.values(COMMANDS)].find((one) => isBound(one, chord))?.id;
  // A modifier may itself be a control, and then must not disable the others while it is held.
  const loosely = command || event.altKey ? undefined : controls.find((one) => isBound(one, event.code));
  const control = controls.find((one) => isBound(one, chord)) ?? loosely;
  return { control, command: control ? control.command : command };
}

/** The page is the one owner of every key. */
export function listenToKeys(): void {
  /** The control that each key went down for, so that it comes up for the same one. */
  const held = new Map<string, string>();
  /** When a control was last pressed at all, and when in play. */
  const pressedAt = { last: -Infinity, inPlay: -Infinity };

  function steer(event: KeyboardEvent, { name }: Control): void {
    // The board takes the focus, or Space and Enter would go on pressing a button.
    const board = document.querySelector<HTMLElement>('.cells');
    if (event.target !== board) board?.focus();
    // A control's second key is a press of its own, even while the first is still down.
    if (!event.repeat) screen.live.control(name, false);
    held.set(event.code, name);
    screen.live.control(name, true);
  }

  /** Whether a key was meant for a game that has just ended. */
  function isStray({ timeStamp, repeat }: KeyboardEvent): boolean {
    const { last, inPlay } = pressedAt;
    pressedAt.last = timeStamp;
    if (!isLive(screen.shown.status.phase))
      return repeat || (timeStamp - last < STRAY_MS.rest && timeStamp - inPlay < STRAY_MS.most);
    pressedAt.inPlay = timeStamp;
    return false;
  }

  /** Returns whether the key was taken. */
  function press(event: KeyboardEvent): boolean {
    const { shown } = screen;
    const chord = chordOf(event);
    const { control, command } = meaningOf(event);
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const confirms = OWNED.button.test(chord);
    const run = (id: string) => (!event.repeat || id === 'undo' || id === 'redo') && runCommand(id);
    if (shown.live && !typing && (control || confirms) && isStray(event)) return true;
    if (useShell.getState().dialogs.length > 0) {
      if (!command || !THROUGH_DIALOGS.test(chord)) return confirms && event.repeat && !typing;
      run(command);
      return true;
    }
    if (event.target instanceof HTMLButtonElement && confirms) return false;
    if (event.target instanceof HTMLInputElement && OWNED.input.test(chord)) return false;

    if (!shown.live && chord === 'Escape') screen.returnToGame();
    else if (shown.live ? shown.paused && chord === 'Enter' : chord === 'Space') run('pause');
    else if (shown.live && confirms && screen.resultWasShown && !isLive(shown.status.phase)) proceed();
    else if (command) run(command);
    else if (control) steer(event, control);
    else return false;
    return true;
  }

  window.addEventListener('keydown', (event) => press(event) && event.preventDefault());
  window.addEventListener('keyup', (event) => {
    const name = held.get(event.code);
    held.delete(event.code);
    if (name && ![...held.values()].includes(name)) screen.live.control(name, false);
  });
  window.addEventListener('blur', () => held.clear());
}
