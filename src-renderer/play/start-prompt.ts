import { type Control, KEYS_PER_BINDING } from '../../src-core/commands.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { fillRounded, strokeRounded } from '../board/art.ts';
import { type Area, grow, middleOf } from '../board/geometry.ts';
import { paintText, type Pen, textWidth } from '../board/pen.ts';
import { say, setting } from '../profile.ts';
import { look } from '../theme.ts';
import { keyLabel } from '../ui/keys.ts';

/** The height of a prompt, as a multiple of the size of its text. */
const PROMPT_HEIGHT = 1.8;

/** Names some controls' keys as they are bound now, a set at a time: ↑ ← ↓ → or W A S D. */
export function steeringKeys(controls: readonly Control[]): Phrase {
  const sets = Array.from({ length: KEYS_PER_BINDING }, (_, slot) =>
    controls
      .flatMap((control) =>
        setting(control)
          .slice(slot, slot + 1)
          .map(keyLabel),
      )
      .join(' '),
  ).filter(Boolean);
  return phrase(sets.join(' 或 '), sets.join(' or '));
}

/** Says how to start, in a pill whose top is at `y`. */
export function drawStartPrompt(pen: Pen, area: Area, words: Phrase, y: number, size: number): void {
  const { surface, highlight, text: colour } = look.palette;
  const text = say(words);
  const height = Math.round(size * PROMPT_HEIGHT);
  const width = textWidth(text, size) + height;
  const pill = { x: (area.width - width) / 2, y, width, height };
  pen.shape(grow(pill, area.ratio), `${text} ${colour}`, (brush) => {
    fillRounded(brush, pill, height / 2, surface);
    strokeRounded(brush, pill, height / 2, highlight, 1.5 * area.ratio);
    paintText(brush, text, middleOf(pill), { size, colour });
  });
}
