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

/** A chord as a keyboard prints it: `Ctrl+KeyN` is `Ctrl+N`, and `ArrowUp` is `Up`. */
export const chordName = (chord: string): string =>
  chord.replace(/\w+$/, (code) => PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Arrow)/, ''));
