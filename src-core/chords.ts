// A chord is its modifiers and a key. `Ctrl` stands for Command on macOS. A key is named either by its place, as
// `KeyboardEvent.code` names it (`KeyW`), or, after Ctrl, by the one character on its cap (`Ctrl+Z`).

const PUNCTUATION: Partial<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

/** What is printed on the keys of the present layout, by their places. */
export type Caps = Readonly<Partial<Record<string, string>>>;

export interface KeyPress {
  readonly code: string;
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

const NUMPAD: Partial<Record<string, string>> = {
  NumpadEnter: 'Enter',
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
};

export const isModifier = (code: string) => /^(Control|Meta|Alt|Shift)/.test(code);
const isAscii = (character = '') => /^[!-~]$/.test(character);

/** The modifiers, each with its plus, and the key. */
export function splitChord(chord: string): [modifiers: string, key: string] {
  const modifiers = /^(Ctrl\+)?(Alt\+)?(Shift\+)?/.exec(chord)?.[0] ?? '';
  return [modifiers, chord.slice(modifiers.length)];
}

/** What is on the key at a place. Where the layout has no Latin letter there, that of a US keyboard. */
function capAt(code: string, caps: Caps): string {
  const cap = caps[code];
  const shown =
    cap !== undefined && !code.startsWith('Digit') && (isAscii(cap) || /^\p{Script=Latin}$/u.test(cap));
  return shown
    ? cap.replace(/[^ß]/, (letter) => letter.toUpperCase())
    : (PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Arrow)/, ''));
}

/** The chords that a key press can stand for: by its place, and then by its cap or as the key that it doubles. */
export function chordsOf(press: KeyPress, caps: Caps): string[] {
  const { code, key, altKey, shiftKey } = press;
  if (isModifier(code)) return [code];
  const ctrl = press.ctrlKey || press.metaKey;
  const held = (shift: boolean) => `${ctrl ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shift ? 'Shift+' : ''}`;
  // `key` follows a change of layout at once, but says nothing while an input method is on.
  const cap = isAscii(key) ? key.toUpperCase() : capAt(code, key.length === 1 ? { [code]: key } : caps);
  // Shift is part of how a sign is typed.
  if (ctrl && isAscii(cap)) return [held(shiftKey) + code, held(shiftKey && /[A-Z]/.test(cap)) + cap];
  return [code, NUMPAD[code] ?? []].flat().map((name) => held(shiftKey) + name);
}

/** A chord as the keyboard prints it: `KeyZ` is `Y` on a German one, and `ArrowUp` is `Up`. */
export function chordName(chord: string, caps: Caps): string {
  const [modifiers, key] = splitChord(chord);
  return modifiers + capAt(key, caps);
}
