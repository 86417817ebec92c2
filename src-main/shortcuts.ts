import type { Task } from 'electron';
import { GAMES } from '../src-core/games/index.ts';
import type { Destination } from '../src-core/play/destination.ts';
import type { Language } from '../src-core/text.ts';

/** What the taskbar's jump list and the dock's menu offer. */
export function shortcuts(language: Language): { label: string; destination: Destination }[] {
  const [lead, ...others] = GAMES;
  return [
    ...['daily', 'adventure'].map((mode) => ({
      label: lead.offers[mode].name[language],
      destination: { game: lead.id, mode },
    })),
    ...others.map(({ id, name }) => ({ label: name[language], destination: { game: id } })),
  ];
}

interface Launch {
  readonly execPath: string;
  readonly env: Readonly<Partial<Record<string, string>>>;
  /** What must stand before `--play` to start this same app on this same data. */
  readonly args: readonly string[];
}

/** The portable exe runs from a temporary folder, so its tasks start the file that the player has. */
export function jumpList(language: Language, { execPath, env, args }: Launch): Task[] {
  const program = env.PORTABLE_EXECUTABLE_FILE ?? execPath;
  // A backslash before the closing quote would escape it.
  const quoted = args.map((arg) => `"${arg.replace(/\\+$/, '$&$&')}"`);
  return shortcuts(language).map(({ label, destination: { game, mode } }) => ({
    program,
    arguments: [...quoted, `--play=${game}${mode ? `/${mode}` : ''}`].join(' '),
    title: label,
    description: label,
    iconPath: program,
    iconIndex: 0,
  }));
}
