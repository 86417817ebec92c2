import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isLive } from '../../src-core/play/game.ts';
import { ROOT } from '../support/paths.ts';
import { prepareData } from '../support/saves.ts';
import { GameWindow } from '../support/window.ts';

export const BLANK_APP = join(ROOT, 'tests/bench/blank/main.cjs');

/** The built checkouts to measure: this one, and any other that BESIDE names. */
export const CHECKOUTS = [ROOT, ...(process.env.BESIDE ? [process.env.BESIDE] : [])];

const scratch = mkdtempSync(join(tmpdir(), 'lianlian-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

/** Opens the game with default settings, on a game by its id or on a playthrough, which is resumed. */
export async function openGame({ game = 'link', playthrough = undefined, fullHd = false, root = ROOT }) {
  const data = newFolder();
  if (playthrough) await prepareData(data, { playthrough });
  // Every release reads format 1.
  else writeFileSync(join(data, 'settings.json'), JSON.stringify({ format: 1, game }));
  const window = await GameWindow.open(data, { root });
  if (fullHd) await window.resize(1920, 1080);
  await window.page.waitForTimeout(800);
  if (playthrough?.inProgress && isLive(playthrough.status.phase)) await window.menu('pause');
  return window;
}
