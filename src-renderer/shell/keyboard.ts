import { type Binding, COMMANDS, type Control } from '../../src-core/commands.ts';
import { isLive } from '../../src-core/play/game.ts';
import { takeFromBoard } from '../play/board-events.ts';
import { moveFocus } from '../ui/arrows.ts';
import { boundTo, chordsFor, readLayout, useCaps } from '../ui/keys.ts';
import { runCommand } from './commands.ts';
import { openPage } from './dialog-stack.ts';
import { claimScreen, proceed } from './navigation.ts';
import { backOutOfRoom } from './room.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** Keys that a focused button, slider or text field needs for itself. */
const OWNED = {
  button: /^(Space|Enter)$/,
  input: /^(Arrow\w+|Home|End)$/,
  text: /^Ctrl\+(Shift\+)?([ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete|Insert)$/,
};
/** Of the commands' keys, only these reach through a dialog. */
const THROUGH_DIALOGS = /^(Ctrl\+(?!(Shift\+)?[YZ]$)|F\d)/;

/** Keys that go on being tapped as a game ends stay out of its result until they rest, or for a while at most. */
const STRAY_MS = { rest: 450, most: 2000 };

/** What a key press means in the game on the screen: one of its controls, or else a command. */
function meaningOf(event: KeyboardEvent): { control?: Control; command?: string } {
  const { view, live } = screen.shown;
  const controls = live ? view.game.controls : [];
  const among = <T extends Binding>(bindings: readonly T[], chord: string) =>
    bindings.find((one) => boundTo(one).includes(chord));
  for (const chord of chordsFor(event)) {
    const control = among(controls, chord);
    const command = control
      ? control.command
      : among([...view.game.commands, ...Object.values(COMMANDS)], chord)?.id;
    if (control ?? command) return { control, command };
  }
  // A modifier may itself be a control, and then must not disable the others while it is held.
  const control = event.altKey ? undefined : among(controls, event.code);
  return { control, command: control?.command };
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
    screen.live.control(name, true);
  }

  /** A key that went down in the run before, or over its result, sends no event to the run that is about to start. */
  function carryOver({ menuIsOpen }: { menuIsOpen: boolean }): void {
    // Key-ups go to an open menu.
    if (menuIsOpen) held.clear();
    if (screen.live.awaitsGo) for (const name of held.values()) screen.live.control(name, true);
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
    const chord = chordsFor(event).at(-1) ?? '';
    const { dialogs, page } = useShell.getState();
    const { control, command } = meaningOf(event);
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const confirms = OWNED.button.test(chord);
    const run = (id: string) => (!event.repeat || id === 'undo' || id === 'redo') && runCommand(id);
    if (typing && (OWNED.text.test(chord) || event.isComposing)) return false;
    // Esc also calls off a game or a replay that is still on its way.
    if (chord === 'Escape' && !event.repeat) claimScreen();
    if (control && !command && !typing) held.set(event.code, control.name);
    // A game's own key for a new one is never a slip, and is wanted most just as a game ends.
    const retries = control?.command === 'new' && !typing;
    if (shown.live && !typing && !page && !retries && (control || confirms) && isStray(event)) return true;
    if (dialogs.length > 0 || page) {
      const front = [...document.querySelectorAll('.page, dialog')].at(-1);
      // With no button in focus, arrows scroll a dialog's text.
      const roams = event.target instanceof HTMLButtonElement || dialogs.length === 0;
      if (roams && front && moveFocus(front, chord)) return true;
      if (dialogs.length === 0 && (chord === 'Escape' || (command === 'home' && !typing))) {
        if (event.repeat) return true;
        if (page?.kind === 'room') void backOutOfRoom();
        else openPage(page?.kind === 'map' ? { kind: 'home' } : undefined);
        return true;
      }
      const leavesResult = (command === 'undo' || retries) && dialogs.at(-1)?.kind === 'result';
      if (!command || !(leavesResult || THROUGH_DIALOGS.test(chord)))
        return confirms && event.repeat && !typing;
      run(command);
      return true;
    }
    if (event.target instanceof HTMLButtonElement && confirms) return false;
    if (event.target instanceof HTMLInputElement && OWNED.input.test(chord)) return false;

    if (!shown.live && chord === 'Escape') screen.returnToGame();
    else if (shown.live ? shown.paused && chord === 'Enter' : chord === 'Space') run('pause');
    else if (shown.live && confirms && !useShell.getState().settling && !isLive(shown.status.phase))
      proceed();
    else if (command) run(command);
    else if (control) steer(event, control);
    else return false;
    return true;
  }

  function release({ code }: KeyboardEvent): void {
    const name = held.get(code);
    held.delete(code);
    if (name && ![...held.values()].includes(name)) screen.live.control(name, false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.defaultPrevented && press(event)) event.preventDefault();
    const cap = useCaps.getState()[event.code];
    if (cap && event.key.length === 1 && !event.shiftKey && !event.repeat && event.key.toLowerCase() !== cap)
      void readLayout();
  }

  takeFromBoard('keydown', onKeyDown);
  window.addEventListener('keydown', onKeyDown);
  // It is heard on the way down, since a dialog that is waiting for a key keeps the event to itself.
  window.addEventListener('keyup', release, { capture: true });
  window.addEventListener('blur', () => held.clear());
  useShell.subscribe(carryOver);
}
