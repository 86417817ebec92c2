import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, onTestFinished, test } from 'vitest';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { lianlian, scratchFolder } from '../support/cli.ts';
import { CLI, ROOT } from '../support/paths.ts';

const onLinux = test.runIf(process.platform === 'linux');

/** Starts a program from outside, as its fuses allow no debugger, and waits until its page has dealt and saved. */
async function expectToPlay(command: string, args: string[]) {
  const data = scratchFolder();
  const program = spawn(command, [...args, `--user-data-dir=${data}`, '--lan-address=127.0.0.1'], {
    stdio: 'ignore',
  });
  const exited = once(program, 'exit');
  onTestFinished(async () => {
    program.kill();
    await exited;
  });
  await expect.poll(() => existsSync(join(data, 'saves/link.json')), { timeout: 30_000 }).toBe(true);
}

onLinux(
  'the Linux folder build holds only built files and two locales, has its fuses set, and starts',
  { timeout: 240_000 },
  async () => {
    const { executable, version, switches } = findRuntime();
    const output = scratchFolder();
    const config = {
      electronDist: dirname(executable),
      electronVersion: version,
      'directories.output': output,
    };
    const flags = Object.entries(config).map(([key, value]) => `--config.${key}=${value}`);
    execFileSync(process.execPath, ['node_modules/electron-builder/cli.js', '--linux', 'dir', ...flags], {
      cwd: ROOT,
      timeout: 200_000,
    });

    const folder = join(
      output,
      readdirSync(output).find((name) => name.endsWith('-unpacked')),
    );
    const archive = join(folder, 'resources/app.asar');
    expect(statSync(archive).size).toBeLessThan(3e6);
    expect(
      listPackage(archive, { isPack: false }).filter(
        (path) => !/^\/(package\.json|out$|out\/(main|preload|renderer))/.test(path),
      ),
    ).toEqual([]);
    expect(readdirSync(join(folder, 'locales'))).toEqual(['en-US.pak', 'zh-CN.pak']);
    const wire = await getCurrentFuseWire(join(folder, 'lianlian'));
    const { RunAsNode, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar } = FuseV1Options;
    expect(
      String.fromCharCode(wire[RunAsNode], wire[EnableNodeCliInspectArguments], wire[OnlyLoadAppFromAsar]),
    ).toBe('001');
    await expectToPlay(join(folder, 'lianlian'), [...switches]);
  },
);

onLinux('the command opens the game, or with no display says so and names the xvfb-run line', async () => {
  expect(lianlian([])).toMatchObject({ status: 1, stderr: expect.stringMatching(/no display.*xvfb-run -a/) });
  await expectToPlay(process.execPath, [CLI]);
});
