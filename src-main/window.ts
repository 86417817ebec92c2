import { join } from 'node:path';
import { BrowserWindow, nativeImage, nativeTheme, type Rectangle, screen } from 'electron';
import * as v from 'valibot';
import icon from '../assets/icon-window.png?inline';
import { titleBarOutside } from '../src-core/platform.ts';
import { type Entries, type Entry, valueOf } from '../src-core/profile/entry.ts';
import { BACKGROUNDS, SETTINGS } from '../src-core/profile/settings.ts';
import { whole } from '../src-core/schema.ts';
import type { Store } from './storage/store.ts';
import { fitted, SMALLEST, steadied } from './window-place.ts';

/** A window's state is trusted once it has been still for this long: on the way to another, it passes through odd ones. */
const SETTLING_MS = 400;

const coordinate = whole(-100_000, 100_000);
export const PLACE: Entry<(Rectangle & { maximized: boolean }) | null> = {
  key: 'place',
  initial: null,
  schema: v.object({
    x: coordinate,
    y: coordinate,
    width: coordinate,
    height: coordinate,
    maximized: v.boolean(),
  }),
};

/** On the nearest monitor that is still there. */
function visibleBounds(remembered: Rectangle | null): Rectangle {
  const { workArea } = remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay();
  return fitted(remembered, workArea, titleBarOutside(process.platform));
}

const smallestWithin = ({ width, height }: Rectangle) =>
  [Math.min(SMALLEST.width, width), Math.min(SMALLEST.height, height)] as const;

const background = () => BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'];

/** The page follows `nativeTheme` through `prefers-color-scheme`, as the menu bar does. */
export function applyAppearance(window: BrowserWindow, settings: Entries): void {
  nativeTheme.themeSource = valueOf(settings, SETTINGS.theme);
  window.setBackgroundColor(background());
  // On Windows the first call makes the window layered, and slower, until it closes.
  const opacity = valueOf(settings, SETTINGS.opacity) / 100;
  if (opacity !== window.getOpacity()) window.setOpacity(opacity);
}

function keepPlace(window: BrowserWindow, store: Store, first: Rectangle): void {
  let bounds = first;
  let settling: NodeJS.Timeout | undefined;
  const isNormal = () => !window.isMaximized() && !window.isMinimized() && !window.isFullScreen();
  const remember = () => {
    clearTimeout(settling);
    // Neither of these says what the window will return to.
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
    if (isNormal()) bounds = steadied(window.getBounds(), bounds);
    store.set(PLACE.key, { ...bounds, maximized: window.isMaximized() });
  };
  const rememberSoon = () => {
    clearTimeout(settling);
    settling = setTimeout(remember, SETTLING_MS);
  };
  window.on('move', rememberSoon).on('resize', rememberSoon).on('maximize', remember).on('close', remember);

  const refit = () => {
    if (window.isDestroyed()) return;
    const visible = visibleBounds(bounds);
    window.setMinimumSize(...smallestWithin(visible));
    if (isNormal()) window.setBounds((bounds = visible));
  };
  screen.on('display-metrics-changed', refit).on('display-removed', refit);
}

export function createWindow(settings: Entries, store: Store, title: string): BrowserWindow {
  const place = valueOf(store.entries, PLACE);
  const bounds = visibleBounds(place);
  const [minWidth, minHeight] = smallestWithin(bounds);
  nativeTheme.themeSource = valueOf(settings, SETTINGS.theme);
  const window = new BrowserWindow({
    ...bounds,
    minWidth,
    minHeight,
    title,
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor: background(),
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
    },
  });
  if (place?.maximized) window.maximize();
  if (valueOf(settings, SETTINGS.opacity) < 100) applyAppearance(window, settings);
  keepPlace(window, store, bounds);
  return window;
}
