#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../../src-core/input-error.ts';
import { parseDestination } from '../../src-core/play/destination.ts';
import { interpretFile } from '../../src-core/play/open-file.ts';
import { launch } from '../launcher/launch.ts';
import { add2048 } from './2048.ts';
import { Refusal, withFile } from './io.ts';
import { addLink } from './link.ts';
import { addMatch3 } from './match3.ts';
import { addMines } from './mines.ts';
import { addReplay } from './replay.ts';
import { addRps } from './rps.ts';

const BAD_INPUT = 2;

/** A file's name may hold control characters, which must neither break the line nor reach the terminal. */
const complain = (message: string) => console.error(`lianlian: ${message.trim().replace(/\p{Cc}+/gu, ' ')}`);

function destination(text: string): string {
  try {
    parseDestination(text);
    return text;
  } catch (error) {
    throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
  }
}

/** The switches that the command hands on to the window. */
const WINDOW_SWITCHES = [
  new Option('--play <GAME[/MODE[/LEVEL]]>', "open that mode's game in progress, or a new one").argParser(
    destination,
  ),
  new Option('--lan-address <ADDRESS>', 'use no network adapter but this one'),
  new Option('--user-data-dir <DIR>', 'keep settings, scores and saves in DIR'),
  new Option('--lang <TAG>', "use TAG, such as zh-CN, as the system's language"),
  new Option('--force-device-scale-factor <N>', "use N as the display's scale"),
  new Option('--disable-gpu', 'draw without the graphics card'),
  new Option('--no-sandbox', "run without Chromium's sandbox, where the system forbids it"),
  new Option('--remote-debugging-port <PORT>', 'let a debugger attach to the page'),
];
const switches: string[] = [];

const program = new Command('lianlian')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) })
  .argument('[FILE]', 'a board or replay to open in the window')
  .action(async (file: string | undefined) => {
    if (file === '-') throw new Refusal('the window opens a named file, not standard input');
    if (file) await withFile(file, (text) => interpretFile(text));
    process.exitCode = await launch(file ? [...switches, '--', file] : switches);
  });

for (const option of WINDOW_SWITCHES) {
  program.addOption(option).on(`option:${option.name()}`, (value?: string) => {
    switches.push(value ? `${option.long}=${value}` : `${option.long}`);
  });
}
for (const add of [addLink, addMatch3, addMines, add2048, addRps, addReplay]) add(program);

// A reader such as `head` may stop before the output does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  complain(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof Refusal ? BAD_INPUT : 1;
});
