import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';

export function canWriteTo(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, '.');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

/**
 * The folder that the player means. Where `--user-data-dir` cannot be made, Electron falls back on the default one,
 * which is some other player's data. Then Chromium's own files go to a temporary folder, and ours are not saved.
 */
export function chooseDataFolder(): { folder: string; made: boolean } {
  const asked = app.commandLine.getSwitchValue('user-data-dir');
  if (!asked || makeFolder(asked)) return { folder: app.getPath('userData'), made: true };
  const scratch = mkdtempSync(join(tmpdir(), 'lianlian-'));
  app.setPath('userData', scratch);
  process.once('exit', () => tidyAway(scratch));
  return { folder: resolve(asked), made: false };
}

function tidyAway(scratch: string): void {
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
    // Chromium may still be writing there. An error now would keep the process alive without a window.
  }
}

function makeFolder(path: string): boolean {
  try {
    mkdirSync(path, { recursive: true });
    return true;
  } catch {
    return false;
  }
}
