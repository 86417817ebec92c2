import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { LIBRARIES, providePackages, VIRTUAL_DISPLAY } from './debian.ts';
import { findRuntime } from './runtime.ts';

/** Sets up what the window needs and opens it. Resolves to the exit code when it has closed. */
export async function launch(args: readonly string[]): Promise<number> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const headless = process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
  const line = providePackages(headless ? [...LIBRARIES, ...VIRTUAL_DISPLAY] : LIBRARIES);
  if (line) console.error(`Some system packages are missing. To install them: ${line}`);
  const { executable, switches, notice } = findRuntime();
  if (headless) {
    const command = env.npm_lifecycle_event === 'start' ? 'npm start' : 'lianlian';
    throw new Error(`There is no display. For a virtual one: xvfb-run -a ${command}`);
  }
  if (notice && !args.includes('--no-sandbox')) console.error(notice);
  const game = spawn(executable, [...switches, join(__dirname, '../..'), ...args], { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => game.kill(signal));
  await once(game, 'exit');
  return game.exitCode ?? 1;
}
