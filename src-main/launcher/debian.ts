import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Newer releases add `t64` to some libraries' names. */
export const LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libasound2t64 | libasound2',
  'libgbm1',
  'fonts-noto-cjk',
];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

/**
 * On Debian and its kin, installs what is missing when run as root.
 * Otherwise returns the line that would, or undefined when nothing is missing.
 */
export function providePackages(needs: readonly string[]): string | undefined {
  if (!existsSync('/etc/debian_version')) return undefined;
  const choices = needs.map((need) => need.split(' | '));
  const query = ['--show', '--showformat=${Package} ${db:Status-Status}\n', ...choices.flat()];
  const status = spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout.split('\n');
  const missing = needs.filter(
    (_, index) => !choices[index].some((name) => status.includes(`${name} installed`)),
  );
  if (missing.length === 0) return undefined;
  if (process.getuid?.() !== 0) return `sudo apt-get satisfy "${missing.join(', ')}"`;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['satisfy', '--yes', '--no-install-recommends', missing.join(', ')]]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 2, 2] });
  }
  return undefined;
}
