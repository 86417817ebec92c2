import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIBRARIES, providePackages, VIRTUAL_DISPLAY } from '../../src-main/launcher/debian.ts';

/** Installs what a virtual screen needs, or says how to. */
export function provideDisplays(): void {
  if (process.platform !== 'linux') return;
  const line = providePackages([...LIBRARIES, ...VIRTUAL_DISPLAY, 'openbox', 'xdotool', 'x11-xkb-utils']);
  if (line) throw new Error(`Some system packages are missing. To install them: ${line}`);
}

/** On Linux, points DISPLAY at a new virtual screen with a window manager. Resolves to what closes it. */
export async function openDisplay(size = '1940x1200'): Promise<() => void> {
  if (process.platform !== 'linux') return () => {};
  provideDisplays();
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  delete process.env.WAYLAND_DISPLAY;
  const manager = spawn('openbox', { stdio: 'ignore' });
  for (let tries = 0; spawnSync('xdotool', ['get_num_desktops']).status !== 0; tries++) {
    if (tries > 200) throw new Error('openbox did not start');
    await sleep(50);
  }
  return () => {
    manager.kill();
    server.kill();
  };
}
