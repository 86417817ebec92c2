import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { CLI } from './paths.ts';

/** Runs the built command line with no display. */
export function lianlian(args: string[], input: string | Buffer = '') {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const json = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}

/** A folder that is removed when the test ends. Its name has a space and Chinese in it, as users' folders do. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), '连连看 test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name: string, content: string | Buffer): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
