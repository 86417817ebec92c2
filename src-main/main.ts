import { join } from 'node:path';
import { app, Menu } from 'electron';
import { InputError } from '../src-core/input-error.ts';
import { needsAppId } from '../src-core/platform.ts';
import { type Destination, parseDestination } from '../src-core/play/destination.ts';
import { phrase } from '../src-core/text.ts';
import { type Arguments, readArguments } from './arguments.ts';
import { canWriteTo, chooseDataFolder } from './data-folder.ts';
import { Desktop } from './desktop.ts';
import { ErrorLog } from './error-log.ts';
import { Messenger } from './messenger.ts';
import { answerRequests } from './requests.ts';
import { lockDownApp, servePage } from './security.ts';
import { Profile } from './storage/profile.ts';

/** The `appId` of electron-builder.yml. Windows groups the window with its shortcut by it. */
const APP_ID = 'app.lianlian.desktop';

const messenger = new Messenger();
const { folder, made } = chooseDataFolder();

/** A command line, with its `--play` read. */
function wishesIn(argv: readonly string[], from: string): Arguments & { destination?: Destination } {
  const { play, ...rest } = readArguments(argv, from, !process.defaultApp);
  try {
    return { ...rest, destination: play === undefined ? undefined : parseDestination(play) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    messenger.send('warn', error.describe(`--play=${play}`));
    return rest;
  }
}

function start(): void {
  const log = new ErrorLog(folder);
  lockDownApp();
  Menu.setApplicationMenu(null);
  // Neither service meets anything from outside, and a process of its own costs each time and memory.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  if (needsAppId(process.platform)) app.setAppUserModelId(APP_ID);
  if (!made) {
    messenger.send(
      'warn',
      phrase(`无法创建数据文件夹 ${folder}。`, `The data folder ${folder} cannot be made.`),
    );
  }

  const first = wishesIn(process.argv, process.cwd());
  const profile = new Profile(folder, (message) => {
    messenger.send('warn', message);
    void log.write(message.en);
  });
  const started = app.whenReady().then(() => {
    servePage(join(__dirname, '../renderer'));
    const desktop = new Desktop(profile, messenger, log);
    answerRequests(desktop, first);
    return desktop;
  });
  const open = async (path: string | undefined) => {
    if (path) await (await started).files.open(path);
  };

  void open(first.file);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open(path);
  });
  app.on('second-instance', (_event, argv, from) => {
    const { file, destination } = wishesIn(argv, from);
    void started.then((desktop) => desktop.comeForward());
    if (destination) messenger.send('go', destination);
    void open(file);
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void profile.disk.close().finally(() => app.exit());
  });
}

// A full or read-only disk denies the lock just as a first window does, but must not stop the game.
// The lock is given no additional data: on Electron 41 some data makes the second launch kill the first.
if (app.requestSingleInstanceLock() || !canWriteTo(folder)) start();
else app.quit();
