import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuState, Notices } from '../src-core/bridge.ts';
import { chordName } from '../src-core/chords.ts';
import { type Command, type CommandId, COMMANDS, HINT, RESUME, SHUFFLE } from '../src-core/commands.ts';
import { findGame, GAMES } from '../src-core/games/index.ts';
import { canAccelerate, chordOn, ctrlLabel, hasSystemMenus } from '../src-core/platform.ts';
import { type Choice, type Entries, valueOf } from '../src-core/profile/entry.ts';
import { SETTINGS } from '../src-core/profile/settings.ts';
import { type Language, type Phrase, phrase } from '../src-core/text.ts';

export interface MenuContext extends MenuState {
  readonly settings: Entries;
  readonly language: Language;
  readonly platform: string;
}

export type MenuActions = Pick<Notices, 'command' | 'setting' | 'go'>;

const SEPARATOR: Item = { type: 'separator' };
const OPENS_DIALOG: readonly string[] = [
  'modes',
  'stats',
  'open',
  'save-board',
  'save-replay',
  'settings',
  'keys',
];
const ACCELERATOR =
  /^(CmdOrCtrl\+)?(Alt\+)?(Shift\+)?([!-~]|Plus|F\d+|num\d|Up|Down|Left|Right|Space|Enter|Escape|Backspace|Delete|Insert|Home|End|PageUp|PageDown)$/;

/** Underlines the first of `letters` that the label has. A label with none, as Chinese ones are, gets one in brackets. */
function withMnemonic(label: string, letters: string): string {
  const at = letters
    .split('')
    .map((letter) => label.toUpperCase().indexOf(letter))
    .find((index) => index >= 0);
  return at === undefined ? `${label}(&${letters[0]})` : `${label.slice(0, at)}&${label.slice(at)}`;
}

/** A label, with the first key that a menu can show: as its accelerator where that is safe, and else in words. */
function withKey(label: string, chords: readonly string[], { platform, caps }: MenuContext): Item {
  const written = (name: string) =>
    name.replace('Ctrl+', 'CmdOrCtrl+').replace(/\+\+$/, '+Plus').replace('Numpad', 'num');
  const name = chords
    .map((chord) => chordName(chordOn(platform, chord), caps))
    .find((one) => ACCELERATOR.test(written(one)));
  if (!name) return { label };
  if (canAccelerate(platform, name)) return { label, accelerator: written(name) };
  return { label: `${label}   ${name.replace('Ctrl+', ctrlLabel(platform))}` };
}

/** The game's own commands. The two that most games have keep their places in every game. */
const gameCommands = (game: string) => [...new Set([SHUFFLE, HINT, ...(findGame(game)?.commands ?? [])])];

export function menuTemplate(context: MenuContext, actions: MenuActions): Item[] {
  const { settings, language } = context;
  const menu = (name: Phrase, letters: string, submenu: Item[]): Item => ({
    label: withMnemonic(name[language], letters),
    submenu,
  });
  const controls = findGame(context.game)?.controls ?? [];
  // A game's own controls come first for a key.
  const keysFor = (command: Command) => {
    const others = controls.filter((one) => one.command !== command.id);
    const taken = others.flatMap((control) => valueOf(settings, control));
    return valueOf(settings, command).filter((chord) => !taken.includes(chord));
  };
  const itemFor = (command: Command, name = command.label): Item => ({
    id: command.id,
    ...withKey(
      withMnemonic(name[language], command.mnemonics) + (OPENS_DIALOG.includes(command.id) ? '…' : ''),
      keysFor(command),
      context,
    ),
    enabled: context.enabled.includes(command.id),
    // The page owns every key; the menu only shows them.
    registerAccelerator: false,
    click: () => actions.command(command.id),
  });
  const item = (id: CommandId) => itemFor(COMMANDS[id]);
  const checkbox = (id: 'music' | 'effects'): Item => ({
    ...item(id),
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
  // One group of radio items, since a separator would give each part a dot of its own.
  const games = GAMES.map(({ id, name }, index) =>
    radio(`game:${id}`, `&${(index + 1) % 10}  ${name[language]}`, id === context.game, () =>
      actions.go({ game: id }),
    ),
  );

  const game = menu(phrase('游戏', 'Game'), 'G', [
    item('new'),
    item('modes'),
    item('restart'),
    SEPARATOR,
    itemFor(COMMANDS.pause, context.paused ? RESUME : undefined),
    ...gameCommands(context.game).map((command) => itemFor(command)),
    SEPARATOR,
    item('undo'),
    item('redo'),
    SEPARATOR,
    item('open'),
    item('paste'),
    item('save-board'),
    item('save-replay'),
    item('watch'),
    SEPARATOR,
    item('scores'),
    item('stats'),
    SEPARATOR,
    item('exit'),
  ]);
  const onMac = (role: Item) => (hasSystemMenus(context.platform) ? [role] : []);
  return [
    ...onMac({ role: 'appMenu' }),
    game,
    ...onMac({ role: 'editMenu' }),
    menu(phrase('切换游戏', 'Games'), 'A', [
      item('home'),
      SEPARATOR,
      ...games,
      SEPARATOR,
      item('lan:host'),
      item('lan:join'),
    ]),
    menu(phrase('视图', 'View'), 'V', [
      item('fullscreen'),
      SEPARATOR,
      item('zoom-in'),
      item('zoom-out'),
      item('zoom-fit'),
      SEPARATOR,
      choices(SETTINGS.theme, 'T'),
      choices(SETTINGS.language, 'L'),
    ]),
    menu(phrase('声音', 'Sound'), 'O', [checkbox('music'), checkbox('effects')]),
    menu(COMMANDS.settings.label, 'S', [item('settings'), item('keys')]),
    ...onMac({ role: 'windowMenu' }),
    menu(phrase('帮助', 'Help'), 'H', [item('rules'), item('data-folder'), item('about')]),
  ];
}
