import { create } from 'zustand';
import { type Caps, chordName, chordsOf, splitChord } from '../../src-core/chords.ts';
import type { Binding } from '../../src-core/commands.ts';
import { chordOn, ctrlLabel } from '../../src-core/platform.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { say, setting, useProfile } from '../profile.ts';

export const useCaps = create<Caps>(() => ({}));

/** No event tells of a new layout, so this is called whenever there may be one. */
export async function readLayout(): Promise<void> {
  const caps = Object.fromEntries(await navigator.keyboard.getLayoutMap());
  if (JSON.stringify(caps) !== JSON.stringify(useCaps.getState())) useCaps.setState(caps, true);
}

export const chordsFor = (event: KeyboardEvent) => chordsOf(event, useCaps.getState());

/** A binding's chords, as they are now and on this platform. */
export const boundTo = (binding: Binding) =>
  setting(binding).map((chord) => chordOn(useProfile.getState().platform, chord));

const KEY_NAMES: Partial<Record<string, Phrase | string>> = {
  Space: phrase('空格', 'Space'),
  Enter: phrase('回车', 'Enter'),
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Escape: 'Esc',
};

export function keyLabel(chord: string): string {
  const [modifiers, name] = splitChord(chordName(chord, useCaps.getState()));
  return (
    modifiers.replace('Ctrl+', ctrlLabel(useProfile.getState().platform)) +
    say(KEY_NAMES[name] ?? name.replace('Numpad', 'Num '))
  );
}

/** A binding's keys, for a tooltip or a sentence. */
export const keyLabels = (binding: Binding): string => boundTo(binding).map(keyLabel).join(' / ');
