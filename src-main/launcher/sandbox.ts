import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface SandboxFacts {
  readonly platform: string;
  readonly isRoot: boolean;
  readonly helper: string;
  /** Whether the helper belongs to root and has the setuid bit. */
  helperWorks(): boolean;
  namespacesWork(): boolean;
}

/** Why Chromium's sandbox cannot run, with the cure; undefined where it can. */
export function sandboxTrouble(facts: SandboxFacts): string | undefined {
  if (facts.platform !== 'linux') return undefined;
  if (facts.isRoot)
    return "Running without Chromium's sandbox, which refuses root. To have it, run as an ordinary user.";
  if (facts.helperWorks() || facts.namespacesWork()) return undefined;
  const helper = `'${facts.helper.replaceAll("'", "'\\''")}'`;
  return `Running without Chromium's sandbox, as user namespaces are denied. To have it: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}

export function sandboxFacts(executable: string): SandboxFacts {
  const helper = join(dirname(executable), 'chrome-sandbox');
  return {
    platform: process.platform,
    isRoot: process.getuid?.() === 0,
    helper,
    helperWorks() {
      const stats = statSync(helper, { throwIfNoEntry: false });
      return stats?.uid === 0 && (stats.mode & 0o4000) !== 0;
    },
    // Ubuntu lets a namespace be made, and denies the rights inside it, which `-r` needs.
    namespacesWork: () => spawnSync('unshare', ['-Ur', 'true']).status === 0,
  };
}
