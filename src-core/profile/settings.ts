import * as v from 'valibot';
import { GAME_IDS } from '../games/ids.ts';
import { type Language, phrase } from '../text.ts';
import { choice, type Entries, type Entry, range, toggle, valueOf } from './entry.ts';
import { playerNameSchema } from './scores.ts';

const SYSTEM = phrase('跟随系统', 'System');
const PERCENT = { min: 0, max: 100, step: 5, unit: '%' };

const currentGame: Entry<string> = { key: 'game', initial: 'link', schema: v.picklist(GAME_IDS) };
const playerName: Entry<string> = { key: 'playerName', initial: '', schema: playerNameSchema };

/** The settings of the frame. Each game adds its own. */
export const SETTINGS = {
  language: choice('language', phrase('语言', 'Language'), 'system', {
    system: SYSTEM,
    zh: phrase('简体中文', '简体中文'),
    en: phrase('English', 'English'),
  }),
  theme: choice('theme', phrase('主题', 'Theme'), 'dark', {
    system: SYSTEM,
    dark: phrase('深色', 'Dark'),
    light: phrase('浅色', 'Light'),
  }),
  motion: choice('motion', phrase('动画', 'Motion'), 'system', {
    system: SYSTEM,
    full: phrase('完整', 'Full'),
    reduced: phrase('减少', 'Reduced'),
  }),
  textSize: range('textSize', phrase('文字大小', 'Text size'), 100, {
    min: 100,
    max: 150,
    step: 10,
    unit: '%',
  }),
  opacity: range('opacity', phrase('窗口不透明度', 'Window opacity'), 100, { ...PERCENT, min: 30 }),
  music: toggle('music', phrase('音乐', 'Music'), true),
  musicVolume: range('musicVolume', phrase('音乐音量', 'Music volume'), 40, PERCENT),
  effects: toggle('effects', phrase('音效', 'Effects'), true),
  effectsVolume: range('effectsVolume', phrase('音效音量', 'Effects volume'), 70, PERCENT),
  currentGame,
  playerName,
};

export function languageOf(settings: Entries, system: Language): Language {
  const language = valueOf(settings, SETTINGS.language);
  return language === 'system' ? system : language;
}

/** The window's colour before the page has drawn, and the page's own. */
export const BACKGROUNDS = { dark: '#0c1d42', light: '#a9c6f0' };
