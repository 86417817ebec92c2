// Every choice that depends on the platform, as a function of `process.platform`.

const isMac = (platform: string) => platform === 'darwin';

/** ⌘H hides and ⌘M minimises in every Mac app, so there those shortcuts take Shift. */
export const chordOn = (platform: string, chord: string) =>
  isMac(platform) ? chord.replace(/^Ctrl\+([HM])$/, 'Ctrl+Shift+$1') : chord;

export const ctrlLabel = (platform: string) => (isMac(platform) ? '⌘' : 'Ctrl+');

/** `PointerEvent.buttons` as the player means them: on macOS a click with Ctrl is a right click. */
export const buttonsOn = (platform: string, buttons: number, ctrlKey: boolean) =>
  isMac(platform) && ctrlKey && buttons === 1 ? 2 : buttons;

/** macOS has its own menus for the app, for editing and for windows. */
export const hasSystemMenus = isMac;

/** Which menus tell that they open and close: macOS tells only the root. */
export const reportingMenus = (platform: string) => (isMac(platform) ? 'root' : 'submenus');

/** On Linux, `setOpacity` does nothing before Electron 44. */
export const canFade = (platform: string, electron: string) =>
  platform !== 'linux' || parseInt(electron) >= 44;

/** Where the system shows shortcuts into the app. */
export const shortcutsPlace = (platform: string) =>
  platform === 'win32' ? 'jump list' : isMac(platform) ? 'dock' : undefined;

/** Windows groups a window with its shortcut by an id. */
export const needsAppId = (platform: string) => platform === 'win32';

/** On Linux the window manager draws a title bar, about this high, above the bounds that Electron is given. */
export const titleBarOutside = (platform: string) => (platform === 'linux' ? 32 : 0);

/**
 * Whether a menu item can show a chord as its accelerator. macOS acts on every accelerator that the page has left
 * alone, as it does a letter that is typed in a dialog, or a text field's own shortcuts.
 */
export const canAccelerate = (platform: string, chord: string) =>
  !isMac(platform) || /^(Ctrl\+(?!(Shift\+)?[ACVXYZ]$)|F\d)/.test(chord);

/** What a socket that keeps to one adapter must be bound to, to hear that adapter's broadcasts. */
export const hearsBroadcastsOn = (platform: string) =>
  platform === 'win32' ? 'own address' : 'broadcast address';

/** Only the system's own font is asked for: the search for one that is missing holds up the first picture. */
export const fontOn = (platform: string) =>
  `'${platform === 'win32' ? 'Microsoft YaHei UI' : isMac(platform) ? 'PingFang SC' : 'Noto Sans CJK SC'}', sans-serif`;
