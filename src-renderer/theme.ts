import { BACKGROUNDS, SETTINGS } from '../src-core/profile/settings.ts';
import { APP_NAME } from '../src-core/text.ts';
import { language, onSettingsChange, say, setting } from './profile.ts';

/** The one palette: the canvas reads it here, and the style sheets as `var(--name)`. */
const DARK = {
  name: 'dark',
  background: BACKGROUNDS.dark,
  glow: '#1b3f84',
  surface: '#102650',
  raised: '#1d3a72',
  hover: '#284b8d',
  /** The sunken ground that a board stands on. */
  well: '#09173680',
  line: '#7ea6f52e',
  text: '#f2f6ff',
  muted: '#a3b8e0',
  accent: '#ffc94d',
  /** The accent where it is text or a thin line. */
  highlight: '#ffd36b',
  info: '#5fdcff',
  good: '#63e2a4',
  danger: '#ff7a7a',
  shadow: '#020a1f99',
  ivory: '#fffdf4',
  ivoryShade: '#f1e7cc',
  ivoryEdge: '#cdbb8f',
  /** Text on ivory or on the accent. */
  ink: '#1b2b50',
};
type Palette = Readonly<typeof DARK>;

const LIGHT: Palette = {
  ...DARK,
  name: 'light',
  background: BACKGROUNDS.light,
  glow: '#f7faff',
  surface: '#f8fbff',
  raised: '#e1eaf8',
  hover: '#cfddf4',
  well: '#5f86c538',
  line: '#27498f2e',
  text: '#14285a',
  muted: '#4b6191',
  highlight: '#a85d00',
  info: '#0b6fc9',
  good: '#12794a',
  danger: '#cc2f3d',
  shadow: '#1d376e59',
};

/** Piece colours, the same in both themes. */
export const HUES = {
  red: '#f4545e',
  orange: '#ff9a3c',
  yellow: '#ffd23f',
  green: '#4cd07d',
  cyan: '#3fd0e8',
  blue: '#4a86ff',
  purple: '#b070f5',
};

export const RAINBOW = Object.values(HUES);

export const FONT = "'Microsoft YaHei UI', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

/** The look in force. Only this file changes it. */
export const look = { palette: DARK as Palette, reducedMotion: false };

/** Keeps the page in step with the settings and the system. */
export function followAppearance(onChange: () => void): void {
  const apply = () => {
    const [theme, motion] = [setting(SETTINGS.theme), setting(SETTINGS.motion)];
    look.palette = (theme === 'system' ? prefersDark.matches : theme === 'dark') ? DARK : LIGHT;
    look.reducedMotion = motion === 'system' ? prefersCalm.matches : motion === 'reduced';
    const root = document.documentElement;
    for (const [name, value] of Object.entries({ ...look.palette, font: FONT }))
      root.style.setProperty(`--${name}`, value);
    root.classList.toggle('calm', look.reducedMotion);
    root.lang = language() === 'zh' ? 'zh-CN' : 'en';
    document.title = say(APP_NAME);
    onChange();
  };
  apply();
  onSettingsChange(apply);
  for (const query of [prefersDark, prefersCalm]) query.addEventListener('change', apply);
}
