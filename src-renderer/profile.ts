import { create } from 'zustand';
import type { Boot } from '../src-core/bridge.ts';
import { type Entries, type Entry, valueOf } from '../src-core/profile/entry.ts';
import { languageOf } from '../src-core/profile/settings.ts';
import type { StoreName } from '../src-core/profile/stores.ts';
import { inLanguage, type Phrase } from '../src-core/text.ts';

export const { request } = window.lianlian;

interface Profile extends Omit<Boot, 'start' | 'stores'> {
  readonly stores: Readonly<Record<StoreName, Entries>>;
}

/** The page's copy of what the main process stores. It is filled before anything is drawn. */
export const useProfile = create<Profile>(() => ({
  stores: { settings: {}, scores: {}, progress: {} },
  watchable: [],
  systemLanguage: 'en',
  platform: '',
  canFade: false,
  version: '',
}));

export const fillProfile = ({ stores, ...rest }: Omit<Boot, 'start'>) =>
  useProfile.setState({ ...rest, stores: JSON.parse(stores) as Profile['stores'] });

export function store(name: StoreName, key: string, value: unknown): void {
  useProfile.setState(({ stores }) => ({
    stores: { ...stores, [name]: { ...stores[name], [key]: value } },
  }));
  void request('store', name, key, value);
}

export const setting = <T>(entry: Entry<T>): T => valueOf(useProfile.getState().stores.settings, entry);
export const useSetting = <T>(entry: Entry<T>): T =>
  useProfile(({ stores }) => valueOf(stores.settings, entry));
export const changeSetting = <T>(entry: Entry<T>, value: T) => store('settings', entry.key, value);

export const progress = <T>(entry: Entry<T>): T => valueOf(useProfile.getState().stores.progress, entry);

export function onSettingsChange(listener: () => void): () => void {
  return useProfile.subscribe((now, before) => {
    if (now.stores.settings !== before.stores.settings) listener();
  });
}

const languageIn = ({ stores, systemLanguage }: Profile) => languageOf(stores.settings, systemLanguage);
export const language = () => languageIn(useProfile.getState());

export const say = (words: Phrase | string): string => inLanguage(words, language());

/** `say`, for a component: it renders again when the language changes. */
export function useSay(): typeof say {
  useProfile(languageIn);
  return say;
}

/** The local date, as `2027-01-31`. Not through `Intl`, whose first use costs a twentieth of a launch. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
