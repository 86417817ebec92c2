import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, Menu } from 'electron';
import * as v from 'valibot';
import { Desktop } from './desktop.ts';
import { Messenger } from './messenger.ts';
import { answerRequests } from './requests.ts';
import { lockDownApp, servePage } from './security.ts';
import { Profile } from './storage/profile.ts';

/** The `appId` of electron-builder.yml. Windows groups the window with its shortcut by it. */
const APP_ID = 'app.lianlian.desktop';

/** The FILE of the command line. Run unpackaged, the first plain argument is the app itself. */
function fileToOpen(): string | undefined {
  const { positionals } = parseArgs({ args: process.argv.slice(1), strict: false, allowPositionals: true });
  const file = positionals.at(process.defaultApp ? 1 : 0);
  return file && resolve(file);
}

function start(file: string | undefined): void {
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
  const open = async (path: unknown) => {
    if (typeof path === 'string') await (await started).files.open(path);
  };

  void open(file);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    void started.then((desktop) => desktop.comeForward());
    if (v.is(v.object({ file: v.string() }), data)) void open(data.file);
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void profile.writer.finish().then(() => app.exit());
  });
}

const file = fileToOpen();
if (app.requestSingleInstanceLock({ file: file ?? null })) start(file);
else app.quit();
