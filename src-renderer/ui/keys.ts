import { chordName } from '../../src-core/chords.ts';
import type { Binding } from '../../src-core/commands.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { say, setting, useProfile } from '../profile.ts';

const onMac = () => useProfile.getState().platform === 'darwin';

export const isModifier = (code: string) => /^(Control|Meta|Alt|Shift)/.test(code);

/** A key press as a chord, by `code`: with an input method on, `key` says nothing. */
export function chordOf(event: KeyboardEvent): string {
  if (isModifier(event.code)) return event.code;
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...modifiers.filter(Boolean), event.code].join('+');
}

const KEY_NAMES: Partial<Record<string, Phrase | string>> = {
  Space: phrase('空格', 'Space'),
  Enter: phrase('回车', 'Enter'),
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Escape: 'Esc',
};

export const keyLabel = (chord: string): string =>
  chordName(chord)
    .replace(/\w+$/, (name) => say(KEY_NAMES[name] ?? name.replace('Numpad', 'Num ')))
    .replace('Ctrl+', onMac() ? '⌘' : 'Ctrl+');

/** A binding's keys as they are now, for a tooltip or a sentence. */
export const keyLabels = (binding: Binding): string => setting(binding).map(keyLabel).join(' / ');
