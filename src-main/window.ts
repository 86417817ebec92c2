import { join } from 'node:path';
import { BrowserWindow, nativeImage, nativeTheme, type Rectangle, screen } from 'electron';
import * as v from 'valibot';
import icon from '../assets/icon-window.png?inline';
import { clamp } from '../src-core/grid.ts';
import { type Entries, type Entry, valueOf } from '../src-core/profile/entry.ts';
import { BACKGROUNDS, SETTINGS } from '../src-core/profile/settings.ts';
import { lookupIn } from '../src-core/profile/stores.ts';
import { whole } from '../src-core/schema.ts';
import type { Profile } from './storage/profile.ts';
import { Store } from './storage/store.ts';

const SMALLEST = { minWidth: 800, minHeight: 600 };
const FIRST_SIZE = { width: 1100, height: 760 };

const coordinate = whole(-100_000, 100_000);
const PLACE: Entry<(Rectangle & { maximized: boolean }) | null> = {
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

/** The remembered bounds, moved onto the nearest monitor that is still there. */
function visibleBounds(remembered: Rectangle | null): Rectangle {
  const area = (remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()).workArea;
  const wanted = remembered ?? FIRST_SIZE;
  const width = clamp(wanted.width, SMALLEST.minWidth, area.width);
  const height = clamp(wanted.height, SMALLEST.minHeight, area.height);
  const place = (at: number | undefined, start: number, slack: number) =>
    clamp(at ?? start + (slack >> 1), start, start + slack);
  return {
    x: place(remembered?.x, area.x, area.width - width),
    y: place(remembered?.y, area.y, area.height - height),
    width,
    height,
  };
}

const background = () => BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'];

/** The page follows `nativeTheme` through `prefers-color-scheme`, as the menu bar does. */
export function applyAppearance(window: BrowserWindow, settings: Entries): void {
  nativeTheme.themeSource = valueOf(settings, SETTINGS.theme);
  window.setBackgroundColor(background());
  window.setOpacity(valueOf(settings, SETTINGS.opacity) / 100);
}

export function createWindow(profile: Profile, title: string): BrowserWindow {
  const settings = profile.stores.settings.entries;
  const store = new Store(profile.disk, 'window', { schemaFor: lookupIn([PLACE]) });
  const place = valueOf(store.entries, PLACE);
  nativeTheme.themeSource = valueOf(settings, SETTINGS.theme);
  const window = new BrowserWindow({
    ...visibleBounds(place),
    ...SMALLEST,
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

  let settling: NodeJS.Timeout | undefined;
  const remember = () => {
    clearTimeout(settling);
    store.set(PLACE.key, { ...window.getNormalBounds(), maximized: window.isMaximized() });
  };
  const rememberSoon = () => {
    clearTimeout(settling);
    settling = setTimeout(() => window.isDestroyed() || remember(), 400);
  };
  return window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
}
