export type Language = 'zh' | 'en';

/** Words in every language. Both are written side by side, so neither can be left out. */
export type Phrase = Readonly<Record<Language, string>>;

export const phrase = (zh: string, en: string): Phrase => ({ zh, en });

/** Builds a phrase out of others, one language at a time. */
export const compose = (words: (language: Language) => string): Phrase => phrase(words('zh'), words('en'));

export const inLanguage = (words: Phrase | string, language: Language): string =>
  typeof words === 'string' ? words : words[language];

const JOINT = '\u00A0· ';

export const joined = (...parts: (Phrase | string)[]): Phrase =>
  compose((language) => parts.map((part) => inLanguage(part, language)).join(JOINT));

/** The parts that `joined` was given. */
export const partsOf = (text: string) => text.split(JOINT);

export const levelName = (number: number) => phrase(`第 ${number} 关`, `Level ${number}`);

export const APP_NAME = phrase('连连看', 'Lianlian');

/** `1:05`, or `1:05.27` with two decimals. Rounds down, as a stopwatch does. */
export function formatTime(ms: number, decimals = 0): string {
  const pad = (value: number, digits: number) => String(Math.floor(value)).padStart(digits, '0');
  const fraction = decimals ? `.${pad(ms % 1000, 3).slice(0, decimals)}` : '';
  return `${Math.floor(ms / 60_000)}:${pad((ms / 1000) % 60, 2)}${fraction}`;
}
