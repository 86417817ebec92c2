import { create } from 'zustand';
import type { Boot } from '../src-core/bridge.ts';
import { type Entry, valueOf } from '../src-core/profile/entry.ts';
import { languageOf } from '../src-core/profile/settings.ts';
import type { ShelfName } from '../src-core/profile/shelves.ts';
import { inLanguage, type Phrase } from '../src-core/text.ts';

export const { request } = window.lianlian;

/** The page's copy of what the main process stores. It is filled before anything is drawn. */
export const useProfile = create<Omit<Boot, 'save'>>(() => ({
  shelves: { settings: {}, scores: {}, progress: {} },
  watchable: [],
  systemLanguage: 'en',
  platform: '',
  canFade: false,
  version: '',
}));

export function store(shelf: ShelfName, key: string, value: unknown): void {
  useProfile.setState(({ shelves }) => ({
    shelves: { ...shelves, [shelf]: { ...shelves[shelf], [key]: value } },
  }));
  void request('store', shelf, key, value);
}

export const setting = <T>(entry: Entry<T>): T => valueOf(useProfile.getState().shelves.settings, entry);
export const useSetting = <T>(entry: Entry<T>): T =>
  useProfile(({ shelves }) => valueOf(shelves.settings, entry));
export const changeSetting = <T>(entry: Entry<T>, value: T) => store('settings', entry.key, value);

export const progress = <T>(entry: Entry<T>): T => valueOf(useProfile.getState().shelves.progress, entry);

export function onSettingsChange(listener: () => void): () => void {
  return useProfile.subscribe((now, before) => {
    if (now.shelves.settings !== before.shelves.settings) listener();
  });
}

const languageIn = ({ shelves, systemLanguage }: Omit<Boot, 'save'>) =>
  languageOf(shelves.settings, systemLanguage);
export const language = () => languageIn(useProfile.getState());

export const say = (words: Phrase | string): string => inLanguage(words, language());

/** `say`, for a component: it renders again when the language changes. */
export function useSay(): typeof say {
  useProfile(languageIn);
  return say;
}

/** The local date, as `2027-01-31`. */
export const today = () => new Date().toLocaleDateString('sv');
