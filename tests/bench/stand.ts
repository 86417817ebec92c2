import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isLive } from '../../src-core/play/game.ts';
import { ROOT } from '../support/paths.ts';
import { prepareData } from '../support/saves.ts';
import { GameWindow } from '../support/window.ts';

export const BLANK_APP = join(ROOT, 'tests/bench/blank/main.cjs');

const scratch = mkdtempSync(join(tmpdir(), 'lianlian-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

/** Opens the game with default settings, on a game by its id or on a playthrough, which is resumed. */
export async function openGame({ game = 'link', playthrough = undefined, fullHd = false }) {
  const data = newFolder();
  await prepareData(data, playthrough ? { playthrough } : { settings: { game } });
  const window = await GameWindow.open(data);
  if (fullHd) await window.resize(1920, 1080);
  await window.page.waitForTimeout(800);
  if (playthrough?.inProgress && isLive(playthrough.status.phase)) await window.menu('pause');
  return window;
}
