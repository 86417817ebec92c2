import { app, type BrowserWindow, Menu, powerMonitor, shell } from 'electron';
import type { MenuState } from '../src-core/bridge.ts';
import { shortcutsPlace } from '../src-core/platform.ts';
import { valueOf } from '../src-core/profile/entry.ts';
import { languageOf, SETTINGS } from '../src-core/profile/settings.ts';
import { lookupIn } from '../src-core/profile/stores.ts';
import { APP_NAME, type Language } from '../src-core/text.ts';
import type { ErrorLog } from './error-log.ts';
import { MenuBar } from './menu-bar.ts';
import type { Messenger } from './messenger.ts';
import { PAGE_URL } from './security.ts';
import { jumpList, shortcuts } from './shortcuts.ts';
import type { Profile } from './storage/profile.ts';
import { Store } from './storage/store.ts';
import { FOLDER, UserFiles } from './user-files.ts';
import { applyAppearance, createWindow, PLACE } from './window.ts';

/** A page that dies as soon as it loads is not reloaded faster than this. */
const RELOAD_DELAY_MS = 300;

function systemLanguage(): Language {
  const tag = app.commandLine.getSwitchValue('lang') || app.getPreferredSystemLanguages().at(0);
  return tag?.startsWith('zh') ? 'zh' : 'en';
}

/** The one window, with its menu bar and its dialogs. */
export class Desktop {
  readonly window: BrowserWindow;
  readonly files: UserFiles;
  readonly systemLanguage = systemLanguage();
  private readonly menuBar: MenuBar;
  private menuState: MenuState;
  private shortcutsIn?: Language;
  readonly profile: Profile;
  readonly messenger: Messenger;
  private readonly log: ErrorLog;

  constructor(profile: Profile, messenger: Messenger, log: ErrorLog) {
    this.profile = profile;
    this.messenger = messenger;
    this.log = log;
    this.menuBar = new MenuBar(
      {
        command: (id) => this.run(id),
        setting: (key, value) => messenger.send('setting', key, value),
        go: (destination) => messenger.send('go', destination),
      },
      (open) => messenger.send('menu', open),
    );
    this.menuState = {
      game: valueOf(this.settings, SETTINGS.currentGame),
      paused: false,
      enabled: ['exit', 'home'],
      caps: {},
    };
    const memory = new Store(profile.disk, 'window', { schemaFor: lookupIn([PLACE, FOLDER]) });
    this.window = createWindow(this.settings, memory, APP_NAME[this.language]);
    log.watch(this.window.webContents);
    this.window.webContents.once('did-finish-load', () => this.offerShortcuts());
    this.files = new UserFiles(this.window, memory, messenger, () => this.language);
    this.loadPage();
    // While the page's process starts.
    this.showMenu();
    this.watchPlayer();
    this.window.on('enter-full-screen', () => messenger.send('enteredFullScreen'));
    this.window.webContents.on('render-process-gone', () => {
      messenger.disconnect();
      setTimeout(() => this.loadPage(), RELOAD_DELAY_MS);
    });
  }

  get settings() {
    return this.profile.settings.entries;
  }

  get language(): Language {
    return languageOf(this.settings, this.systemLanguage);
  }

  run(id: string): void {
    if (id === 'exit') this.window.close();
    else if (id === 'fullscreen') this.window.setFullScreen(!this.window.isFullScreen());
    else if (id === 'data-folder')
      void shell
        .openPath(this.profile.disk.path())
        .then((failure) => (failure ? this.log.write(failure) : undefined));
    else this.messenger.send('command', id);
  }

  showMenu(state = this.menuState): void {
    this.menuState = state;
    this.menuBar.show({
      ...state,
      settings: this.settings,
      language: this.language,
      platform: process.platform,
    });
  }

  followSettings(): void {
    applyAppearance(this.window, this.settings);
    this.offerShortcuts();
    this.showMenu();
  }

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  private offerShortcuts(): void {
    const { language } = this;
    if (this.shortcutsIn === language) return;
    this.shortcutsIn = language;
    const place = shortcutsPlace(process.platform);
    if (place === 'jump list') {
      const ownData = app.commandLine.hasSwitch('user-data-dir')
        ? [`--user-data-dir=${this.profile.disk.path()}`]
        : [];
      const args = [...(process.defaultApp ? [app.getAppPath()] : []), ...ownData];
      app.setUserTasks(jumpList(language, { execPath: process.execPath, env: process.env, args }));
    } else if (place === 'dock') {
      const items = shortcuts(language).map(({ label, destination }) => ({
        label,
        click: () => {
          this.comeForward();
          this.messenger.send('go', destination);
        },
      }));
      app.dock?.setMenu(Menu.buildFromTemplate(items));
    }
  }

  private loadPage(): void {
    // The promise also rejects when the player closes the window first. The log hears of real failures by itself.
    if (!this.window.isDestroyed()) void this.window.loadURL(PAGE_URL);
  }

  private watchPlayer(): void {
    const away = () => this.messenger.send('away');
    this.window
      .on('blur', () => this.files.dialogIsOpen || away())
      .on('minimize', away)
      // Windows announces a shutdown with these two, and the app gets no quit events.
      .on('query-session-end', away)
      .on('session-end', () => this.profile.disk.writer.finishNow());
    powerMonitor.on('suspend', away).on('lock-screen', away);
  }
}
