import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuState, Notices } from '../src-core/bridge.ts';
import { chordName } from '../src-core/chords.ts';
import { type CommandId, COMMANDS, RESUME } from '../src-core/commands.ts';
import { GAMES } from '../src-core/games/index.ts';
import { type Choice, type Entries, valueOf } from '../src-core/profile/entry.ts';
import { SETTINGS } from '../src-core/profile/settings.ts';
import { type Language, type Phrase, phrase } from '../src-core/text.ts';

export interface MenuContext extends MenuState {
  readonly settings: Entries;
  readonly language: Language;
}

export type MenuActions = Pick<Notices, 'command' | 'setting' | 'switchGame'>;

const SEPARATOR: Item = { type: 'separator' };
const OPENS_DIALOG: readonly CommandId[] = ['modes', 'open', 'save-board', 'save-replay', 'settings', 'keys'];
const ACCELERATOR =
  /^(CmdOrCtrl\+)?(Alt\+)?(Shift\+)?(.|F\d+|num\d|Up|Down|Left|Right|Space|Enter|Escape|Backspace|Delete|Insert|Home|End|PageUp|PageDown)$/;

/** Underlines the first of `letters` that the label has. A label with none, as Chinese ones are, gets one in brackets. */
function withMnemonic(label: string, letters: string): string {
  const at = letters
    .split('')
    .map((letter) => label.toUpperCase().indexOf(letter))
    .find((index) => index >= 0);
  return at === undefined ? `${label}(&${letters[0]})` : `${label.slice(0, at)}&${label.slice(at)}`;
}

function acceleratorFor(chords: readonly string[]): string | undefined {
  return chords
    .map((chord) => chordName(chord).replace('Ctrl+', 'CmdOrCtrl+').replace('Numpad', 'num'))
    .find((name) => ACCELERATOR.test(name));
}

export function menuTemplate(context: MenuContext, actions: MenuActions): Item[] {
  const { settings, language } = context;
  const menu = (name: Phrase, letters: string, submenu: Item[]): Item => ({
    label: withMnemonic(name[language], letters),
    submenu,
  });
  const command = (id: CommandId, letters: string, name = COMMANDS[id].label): Item => ({
    id,
    label: withMnemonic(name[language], letters) + (OPENS_DIALOG.includes(id) ? '…' : ''),
    enabled: context.enabled.includes(id),
    // The page owns every key; the menu only shows them.
    accelerator: acceleratorFor(valueOf(settings, COMMANDS[id])),
    registerAccelerator: false,
    click: () => actions.command(id),
  });
  const checkbox = (id: 'music' | 'effects', letters: string): Item => ({
    ...command(id, letters),
    type: 'checkbox',
    checked: valueOf(settings, SETTINGS[id]),
  });
  const radio = (id: string, label: string, checked: boolean, click: () => void): Item => ({
    id,
    type: 'radio',
    label,
    checked,
    click,
  });
  const choices = (field: Choice, letters: string) =>
    menu(
      field.label,
      letters,
      Object.entries(field.choices).map(([value, name]) =>
        radio(`${field.key}:${value}`, name[language], valueOf(settings, field) === value, () =>
          actions.setting(field.key, value),
        ),
      ),
    );
  const games = GAMES.map(({ id, name }, index) =>
    radio(`game:${id}`, `&${index + 1}  ${name[language]}`, id === context.game, () =>
      actions.switchGame(id),
    ),
  );

  const game = menu(phrase('游戏', 'Game'), 'G', [
    command('new', 'N'),
    command('modes', 'M'),
    command('restart', 'T'),
    SEPARATOR,
    command('pause', 'PU', context.paused ? RESUME : undefined),
    command('shuffle', 'R'),
    command('hint', 'H'),
    SEPARATOR,
    command('undo', 'D'),
    command('redo', 'E'),
    command('rewind', 'W'),
    SEPARATOR,
    command('open', 'O'),
    command('save-board', 'B'),
    command('save-replay', 'Y'),
    command('watch', 'L'),
    SEPARATOR,
    command('scores', 'S'),
    SEPARATOR,
    command('exit', 'X'),
  ]);
  const onMac = (item: Item) => (process.platform === 'darwin' ? [item] : []);
  return [
    ...onMac({ role: 'appMenu' }),
    game,
    ...onMac({ role: 'editMenu' }),
    menu(phrase('切换游戏', 'Games'), 'A', games),
    menu(phrase('视图', 'View'), 'V', [
      command('fullscreen', 'F'),
      SEPARATOR,
      choices(SETTINGS.theme, 'T'),
      choices(SETTINGS.language, 'L'),
    ]),
    menu(phrase('声音', 'Sound'), 'O', [checkbox('music', 'M'), checkbox('effects', 'E')]),
    menu(COMMANDS.settings.label, 'S', [command('settings', 'S'), command('keys', 'K')]),
    ...onMac({ role: 'windowMenu' }),
    menu(phrase('帮助', 'Help'), 'H', [command('rules', 'H'), command('about', 'A')]),
  ];
}
