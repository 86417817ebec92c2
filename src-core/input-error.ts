import { compose, type Phrase, phrase } from './text.ts';

/** A fault in something that the user gave us. Its message is meant for the user. */
export class InputError extends Error {
  readonly reason: Phrase;
  readonly line: number | undefined;

  constructor(reason: Phrase, line?: number) {
    super(reason.en);
    this.reason = reason;
    this.line = line;
  }

  /** One line that names the file, the line and the cause. */
  describe(file: string): Phrase {
    const place = this.line ? phrase(`第 ${this.line} 行：`, `line ${this.line}: `) : phrase('', '');
    const colon = phrase('：', ': ');
    return compose((language) => file + colon[language] + place[language] + this.reason[language]);
  }
}
