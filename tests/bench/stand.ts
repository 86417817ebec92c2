import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { isLive } from '../../src-core/play/game.ts';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { ROOT } from '../support/paths.ts';
import { prepareData } from '../support/saves.ts';
import { GameWindow } from '../support/window.ts';
import { usageOf } from './screen.ts';

export const BLANK_APP = join(ROOT, 'tests/bench/blank/main.cjs');

/** The built checkouts to measure: this one, and any other that BESIDE names. */
export const CHECKOUTS = [ROOT, ...(process.env.BESIDE ? [process.env.BESIDE] : [])];

const scratch = mkdtempSync(join(tmpdir(), 'lianlian-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

/** Opens the game with default settings, on a game by its id or on a playthrough, which is resumed. */
export async function openGame({
  game = 'link',
  playthrough = undefined,
  fullHd = false,
  root = ROOT,
  settings = {},
  data = newFolder(),
}) {
  if (playthrough) await prepareData(data, { playthrough, settings });
  // Every release reads format 1.
  else writeFileSync(join(data, 'settings.json'), JSON.stringify({ format: 1, game, ...settings }));
  const window = await GameWindow.open(data, { root });
  if (fullHd) await window.resize(1920, 1080);
  await window.page.waitForTimeout(800);
  if (playthrough?.inProgress && isLive(playthrough.status.phase)) await window.menu('pause');
  return window;
}

/** With a debugger attached and its sound muted, as the game is. */
export async function openBlank(doing = '') {
  const { executable, switches } = findRuntime();
  const args = [...switches, '--mute-audio', BLANK_APP, `--user-data-dir=${newFolder()}`, `--doing=${doing}`];
  const app = await _electron.launch({ executablePath: executable, args });
  await (await app.firstWindow()).waitForTimeout(800);
  return app;
}

/** Starts an app with no debugger attached. `stop` resolves to its last weight. */
export function startBare(app: string, data: string, ...more: string[]) {
  const { executable, switches } = findRuntime();
  const args = [...switches, ...more, app, `--user-data-dir=${data}`, '--lan-address=127.0.0.1'];
  const start = performance.now();
  const program = spawn(executable, args, { stdio: 'ignore' });
  const weigh = () => usageOf(program.pid).memory;
  async function stop() {
    const memory = weigh();
    program.kill();
    await once(program, 'exit');
    return memory;
  }
  return { start, weigh, stop };
}
