import type { CSSProperties } from 'react';
import { create } from 'zustand';
import { fontOn } from '../src-core/platform.ts';
import { BACKGROUNDS, SETTINGS } from '../src-core/profile/settings.ts';
import { APP_NAME } from '../src-core/text.ts';
import { language, onSettingsChange, say, setting, useProfile } from './profile.ts';

/** The one palette: the canvas reads it here, and the style sheets as `var(--name)`. */
const DARK = {
  name: 'dark',
  background: BACKGROUNDS.dark,
  glow: '#1b3f84',
  surface: '#102650',
  raised: '#1d3a72',
  hover: '#284b8d',
  /** The sunken ground that a board stands on. */
  well: '#07122c80',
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
  glow: '#e9f3ff',
  surface: '#f8fbff',
  raised: '#d9e5f8',
  hover: '#c2d5f3',
  well: '#2f56a352',
  line: '#27498f47',
  text: '#14285a',
  muted: '#3c5284',
  highlight: '#944f00',
  info: '#0b6fc9',
  good: '#12794a',
  danger: '#cc2f3d',
  shadow: '#10245699',
  ivoryEdge: '#b59f68',
};

/** The hue that each place gives to the panel and the dialogs. */
const PLACE_HUES = { river: 0, bamboo: 165, pond: 285, peaks: 238, desert: 35, fair: 5, moon: 300 };
export type Place = keyof typeof PLACE_HUES;

/** The palette's blues, turned to a place's hue at the same lightness. The river has them as they are. */
export function tintOf(place: Place | undefined, night: boolean): CSSProperties {
  const [palette, hue] = [night ? DARK : LIGHT, place && PLACE_HUES[place]];
  const tinted = (colour: string) => (hue ? `oklch(from ${colour} l calc(c * 0.72) ${hue} / alpha)` : colour);
  const names = ['background', 'glow', 'surface', 'raised', 'hover', 'well', 'line', 'muted'] as const;
  return Object.fromEntries(names.map((name) => [`--${name}`, tinted(palette[name])]));
}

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

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');

/** The look in force. Only this file changes it. */
export const look = { palette: DARK as Palette, reducedMotion: false, font: 'sans-serif' };

/** Whether the dark theme is in force. */
export const useNight = create(() => true);

/** Keeps the page in step with the settings and the system. */
export function followAppearance(onChange: () => void): void {
  const apply = () => {
    const [theme, motion] = [setting(SETTINGS.theme), setting(SETTINGS.motion)];
    look.palette = (theme === 'system' ? prefersDark.matches : theme === 'dark') ? DARK : LIGHT;
    look.reducedMotion = motion === 'system' ? prefersCalm.matches : motion === 'reduced';
    look.font = fontOn(useProfile.getState().platform);
    const root = document.documentElement;
    for (const [name, value] of Object.entries({ ...look.palette, font: look.font }))
      root.style.setProperty(`--${name}`, value);
    useNight.setState(look.palette === DARK, true);
    root.style.setProperty('--text-scale', String(setting(SETTINGS.textSize) / 100));
    root.classList.toggle('calm', look.reducedMotion);
    root.lang = language() === 'zh' ? 'zh-CN' : 'en';
    document.title = say(APP_NAME);
    onChange();
  };
  apply();
  onSettingsChange(apply);
  for (const query of [prefersDark, prefersCalm]) query.addEventListener('change', apply);
}
