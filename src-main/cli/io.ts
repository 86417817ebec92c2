import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { placeOf, type Size } from '../../src-core/grid.ts';
import { InputError } from '../../src-core/input-error.ts';
import { MAX_SEED, Random } from '../../src-core/random.ts';
import { readInput } from '../read-input.ts';

/** Input or options that cannot be used. The program exits 2 with this message. */
export class Refusal extends Error {}

/** One result, both ways. Only the form that is asked for gets built. */
export interface Answer {
  text(): string;
  json(): unknown;
}

export interface Printing {
  readonly json?: boolean;
}

export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Runs `use` on a file's text; `-` is standard input. */
export async function withFile<T>(file: string, use: (text: string) => T): Promise<T> {
  try {
    return use(await readInput(file === '-' ? process.stdin : createReadStream(file)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal(error.describe(file === '-' ? 'standard input' : file).en);
  }
}

/** Adds a subcommand that answers for each of its files, and stops at the first bad one. */
export function fileCommand<Flags>(
  parent: Command,
  name: string,
  description: string,
  answer: (text: string, flags: Flags) => Answer,
): Command {
  return parent
    .command(name)
    .description(description)
    .argument('<FILE...>', 'files to read; - is standard input')
    .option('--json', 'print one line of JSON for each file')
    .action(async (files: string[], flags: Flags & Printing) => {
      for (const file of files) {
        const result = await withFile(file, (text) => answer(text, flags));
        const heading = files.length > 1 ? `${file}:\n` : '';
        await print(flags.json ? JSON.stringify(result.json()) : heading + result.text());
      }
    });
}

export const wholeNumber = (min: number, max: number) => (text: string) => {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
};

export const sizeUpTo = (largest: Size) => (text: string) => {
  const [, columns, rows] = (/^(\d+)[x×*](\d+)$/i.exec(text.normalize('NFKC')) ?? []).map(Number);
  if (columns >= 1 && rows >= 1 && columns <= largest.columns && rows <= largest.rows)
    return { columns, rows };
  throw new InvalidArgumentError(`Expected COLUMNSxROWS, at most ${largest.columns}x${largest.rows}.`);
};

/** Adds `deal`. `prepare` checks the flags, and returns what makes one deal. */
export function dealCommand<Flags>(
  parent: Command,
  description: string,
  prepare: (flags: Flags) => (random: Random) => Answer,
): Command {
  return parent
    .command('deal')
    .description(description)
    .option('--seed <N>', 'the same seed gives the same deals (default: random)', wholeNumber(0, MAX_SEED))
    .option('--count <N>', 'how many to deal', wholeNumber(1, 1_000_000), 1)
    .option('--json', 'print one line of JSON for each deal')
    .action(async (flags: Flags & Printing & { seed?: number; count: number }) => {
      const dealOne = prepare(flags);
      const random = Random.fromSeed(flags.seed ?? randomInt(MAX_SEED));
      for (let index = 0; index < flags.count; index++) {
        const result = dealOne(random);
        await print(flags.json ? JSON.stringify(result.json()) : (index > 0 ? '\n' : '') + result.text());
      }
    });
}

export const moveJson = (size: Size, [from, to]: readonly [number, number]) => ({
  from: placeOf(size, from),
  to: placeOf(size, to),
});

export const moveText = ({ from, to }: ReturnType<typeof moveJson>) => `${from.join(',')} ${to.join(',')}`;
