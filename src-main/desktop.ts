import { app, type BrowserWindow, powerMonitor } from 'electron';
import type { MenuState } from '../src-core/bridge.ts';
import { valueOf } from '../src-core/profile/entry.ts';
import { languageOf, SETTINGS } from '../src-core/profile/settings.ts';
import { APP_NAME, type Language } from '../src-core/text.ts';
import { MenuBar } from './menu-bar.ts';
import type { Messenger } from './messenger.ts';
import { PAGE_URL } from './security.ts';
import type { Profile } from './storage/profile.ts';
import { UserFiles } from './user-files.ts';
import { applyAppearance, createWindow } from './window.ts';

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

  constructor(
    readonly profile: Profile,
    readonly messenger: Messenger,
  ) {
    this.menuBar = new MenuBar(
      {
        command: (id) => this.run(id),
        setting: (key, value) => messenger.send('setting', key, value),
        go: (destination) => messenger.send('go', destination),
      },
      (open) => messenger.send('menu', open),
    );
    this.menuState = { game: valueOf(this.settings, SETTINGS.currentGame), paused: false, enabled: ['exit'] };
    this.showMenu();
    this.window = createWindow(profile, APP_NAME[this.language]);
    this.files = new UserFiles(this.window, messenger, () => this.language);
    this.loadPage();
    this.watchPlayer();
    this.window.on('enter-full-screen', () => messenger.send('enteredFullScreen'));
    this.window.webContents.on('render-process-gone', () => {
      messenger.disconnect();
      setTimeout(() => this.loadPage(), RELOAD_DELAY_MS);
    });
  }

  get settings() {
    return this.profile.stores.settings.entries;
  }

  get language(): Language {
    return languageOf(this.settings, this.systemLanguage);
  }

  run(id: string): void {
    if (id === 'exit') this.window.close();
    else if (id === 'fullscreen') this.window.setFullScreen(!this.window.isFullScreen());
    else this.messenger.send('command', id);
  }

  showMenu(state = this.menuState): void {
    this.menuState = state;
    this.menuBar.show({ ...state, settings: this.settings, language: this.language });
  }

  followSettings(): void {
    applyAppearance(this.window, this.settings);
    this.showMenu();
  }

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  private loadPage(): void {
    if (!this.window.isDestroyed()) this.window.loadURL(PAGE_URL).catch(console.error);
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
