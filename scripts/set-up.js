// Brings a checkout up to date: its packages, then its build. Plain JavaScript, since it runs before any install.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = [
  'src-core',
  'src-main',
  'src-renderer',
  'assets',
  'scripts',
  'package.json',
  'vite.config.ts',
];
/** npm writes this when an install is complete. */
const INSTALLED = 'node_modules/.package-lock.json';

/**
 * When a file, or anything in a folder, last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))));
}

/**
 * Output goes to standard error, which leaves standard output to the command that was asked for.
 * @param {string} command
 */
const run = (command) => execSync(command, { cwd: root, stdio: ['ignore', 2, 2] });

if (changedAt(INSTALLED) < changedAt('package-lock.json')) {
  // `npm install -g` of a git URL runs this script with npm's global settings still in the environment.
  run('npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=. --loglevel=error');
}
if (changedAt('out/cli/lianlian.cjs') < Math.max(...[...SOURCES, INSTALLED].map(changedAt)))
  run('npm run build');

// For `npm install -g` of a git URL, npm first runs a nested install in a temporary clone. That one is global too, so
// it leaves a link to the clone where the package is about to be unpacked, and the package would vanish with the clone.
if (/git-clone\w+[\\/]$/.test(root) && !process.env['_PACOTE_NO_PREPARE_']) {
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'lianlian');
  if (existsSync(target) && realpathSync(target) === realpathSync(root)) {
    unlinkSync(target);
    mkdirSync(target);
  }
}
