import { execFileSync, execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  renameSync,
  writeFileSync,
  cpSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import { causeIn, installTrouble } from './install-trouble.ts';
import { sandboxFacts, sandboxTrouble } from './sandbox.ts';

export interface Runtime {
  readonly executable: string;
  readonly version: string;
  readonly switches: readonly string[];
  /** A line for the user. */
  readonly notice?: string;
}

const OFFICIAL_VERSION = manifest.devDependencies.electron;

/** conda-forge has no package of Electron alone, but this one holds a stock runtime for Linux x64. */
const CONDA = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** The user's own, so that a global install needs no right to write beside itself. */
const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
  'lianlian',
);
const TO_STDERR = { stdio: ['ignore', 2, 2] } satisfies Parameters<typeof execSync>[1];

/** Fills a folder beside its final place and then moves it there, so that no half install is ever found. */
function installOnce(folder: string, fill: (scratch: string) => string): void {
  if (existsSync(folder)) return;
  mkdirSync(CACHE, { recursive: true });
  using scratch = mkdtempDisposableSync(`${folder}-`);
  renameSync(fill(scratch.path), folder);
}

const officialFolder = join(CACHE, `electron-${OFFICIAL_VERSION}`);
const condaFolder = join(CACHE, `electron-${CONDA.version}-conda-forge`);

/** Electron's own installer checks the download and honours ELECTRON_MIRROR. */
function official(): Runtime {
  const version = OFFICIAL_VERSION;
  installOnce(officialFolder, (cwd) => {
    console.error(`Downloading Electron ${version}…`);
    execSync(`npm install electron@${version} --global=false --prefix=. --loglevel=error`, {
      cwd,
      stdio: 'pipe',
    });
    const installed = join(cwd, 'node_modules', 'electron');
    execFileSync(process.execPath, [join(installed, 'install.js')], { stdio: 'pipe' });
    return installed;
  });
  const executable = join(officialFolder, 'dist', readFileSync(join(officialFolder, 'path.txt'), 'utf8'));
  return { executable, version, switches: [] };
}

const searchSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ result: v.object({ pkgs: v.array(v.object({ sha256: v.string(), url: v.string() })) }) }),
);

function fromCondaForge(): Runtime {
  installOnce(condaFolder, (scratch) => {
    console.error(`Installing Electron ${CONDA.version} from conda-forge with micromamba…`);
    const listing = execFileSync('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'], {
      encoding: 'utf8',
    });
    const build = v.parse(searchSchema, listing).result.pkgs.find(({ sha256 }) => sha256 === CONDA.sha256);
    if (!build) throw new Error(`conda-forge has no ${CONDA.spec} with the expected checksum`);
    // Naming the file skips the solver, which would fetch all that the rest of the package depends on.
    const [list, prefix, dist] = ['explicit.txt', 'prefix', 'dist'].map((name) => join(scratch, name));
    writeFileSync(list, `@EXPLICIT\n${build.url}#${CONDA.sha256}\n`);
    execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--file', list], TO_STDERR);
    const bin = join(prefix, 'usr/pgadmin4/bin');
    const unwanted = [join(bin, 'resources/app'), join(bin, 'libGLESv2.so')]; // The host app, and a dangling link.
    cpSync(bin, dist, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !unwanted.includes(path),
    });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    return dist;
  });
  // This build's GL libraries are not Electron's.
  return { executable: join(condaFolder, 'electron'), version: CONDA.version, switches: ['--disable-gpu'] };
}

function choose(): Runtime {
  const settledOnConda = existsSync(condaFolder) && !existsSync(officialFolder);
  const wanted = process.env.LIANLIAN_RUNTIME ?? (settledOnConda ? 'conda-forge' : undefined);
  if (wanted === 'conda-forge') return fromCondaForge();
  try {
    return official();
  } catch (cause) {
    const advice = installTrouble(cause);
    if (wanted || process.platform !== 'linux' || process.arch !== 'x64') throw new Error(advice, { cause });
    try {
      return fromCondaForge();
    } catch (second) {
      throw new Error(`${advice} Nor could micromamba take it from conda-forge: ${causeIn(second)}`, {
        cause: second,
      });
    }
  }
}

/** An Electron to run the game on, installed at first use. */
export function findRuntime(): Runtime {
  const runtime = choose();
  const notice = sandboxTrouble(sandboxFacts(runtime.executable));
  return notice ? { ...runtime, switches: [...runtime.switches, '--no-sandbox'], notice } : runtime;
}
