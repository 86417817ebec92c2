import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Arguments {
  readonly file?: string;
  readonly play?: string;
  readonly lanAddress?: string;
}

/** Switches with a value, which is then no FILE even if a space parts the two. */
const VALUED = { type: 'string' } as const;
const OPTIONS = { play: VALUED, 'lan-address': VALUED };

/** Run unpackaged, the first plain argument is the app itself. */
export function readArguments(argv: readonly string[], folder: string, packaged: boolean): Arguments {
  const { positionals, values } = parseArgs({ args: argv.slice(1), options: OPTIONS, strict: false });
  const file = positionals.at(packaged ? 0 : 1);
  return {
    file: file && resolve(folder, file),
    play: values.play?.toString(),
    lanAddress: values['lan-address']?.toString(),
  };
}
