import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, Menu } from 'electron';
import { Desktop } from './desktop.ts';
import { Messenger } from './messenger.ts';
import { answerRequests } from './requests.ts';
import { lockDownApp, servePage } from './security.ts';
import { Profile } from './storage/profile.ts';

/** The `appId` of electron-builder.yml. Windows groups the window with its shortcut by it. */
const APP_ID = 'app.lianlian.desktop';

/** The FILE of the command line. Run unpackaged, the first plain argument is the app itself. */
function fileIn(argv: readonly string[], folder: string): string | undefined {
  const { positionals } = parseArgs({ args: argv.slice(1), strict: false, allowPositionals: true });
  const file = positionals.at(process.defaultApp ? 1 : 0);
  return file && resolve(folder, file);
}

function start(): void {
  lockDownApp();
  Menu.setApplicationMenu(null);
  // Neither service meets anything from outside, and a process of its own costs each time and memory.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);

  const messenger = new Messenger();
  const profile = new Profile(app.getPath('userData'), (message) => messenger.send('warn', message));
  const started = app.whenReady().then(() => {
    servePage(join(__dirname, '../renderer'));
    const desktop = new Desktop(profile, messenger);
    answerRequests(desktop);
    return desktop;
  });
  const open = async (path: string | undefined) => {
    if (path) await (await started).files.open(path);
  };

  void open(fileIn(process.argv, process.cwd()));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open(path);
  });
  app.on('second-instance', (_event, argv, folder) => {
    void started.then((desktop) => desktop.comeForward());
    void open(fileIn(argv, folder));
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void profile.writer.finish().then(() => app.exit());
  });
}

function canWriteTo(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, '.');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

// A full or read-only disk denies the lock just as a first window does, but must not stop the game.
// The lock is given no additional data: on Electron 41 some data makes the second launch kill the first.
if (app.requestSingleInstanceLock() || !canWriteTo(app.getPath('userData'))) start();
else app.quit();
