import { InputError } from '../../src-core/input-error.ts';
import { interpretFile, type Opened } from '../../src-core/play/open-file.ts';
import type { Phrase } from '../../src-core/text.ts';
import { serve } from '../play/background.ts';

const REPORT_MS = 100;

/** An error's fields do not cross between threads, so a refusal is an answer. */
export function readFile(
  name: string,
  text: string,
  report: (progress: number) => void,
): Opened | { refusal: Phrase } {
  let reportedAt = 0;
  try {
    return interpretFile(text, (progress) => {
      if (performance.now() < reportedAt + REPORT_MS) return;
      reportedAt = performance.now();
      report(progress);
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.describe(name) };
  }
}

serve(readFile);
