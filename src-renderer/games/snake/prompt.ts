import { KEYS_PER_BINDING } from '../../../src-core/commands.ts';
import { STEERING } from '../../../src-core/games/snake/game.ts';
import { phrase } from '../../../src-core/text.ts';
import { fillRounded, strokeRounded } from '../../board/art.ts';
import { type Area, type CellGrid, grow, middleOf } from '../../board/geometry.ts';
import { paintText, type Pen, textWidth } from '../../board/pen.ts';
import { say, setting } from '../../profile.ts';
import { keyLabel } from '../../ui/keys.ts';
import { look } from '../../theme.ts';

/** Names the steering keys as they are bound now. */
function promptText(): string {
  const sets = Array.from({ length: KEYS_PER_BINDING }, (_, slot) =>
    STEERING.flatMap((control) =>
      setting(control)
        .slice(slot, slot + 1)
        .map(keyLabel),
    ).join(' '),
  ).filter(Boolean);
  return say(phrase(`按 ${sets.join(' 或 ')} 或滑动出发`, `Press ${sets.join(' or ')}, or swipe, to start`));
}

/** Says how to start, on the bottom wall, where it hides nothing. */
export function drawPrompt(pen: Pen, area: Area, grid: CellGrid): void {
  const { surface, highlight, text: colour } = look.palette;
  const [text, size] = [promptText(), Math.round(area.height * 0.028)];
  const height = Math.round(size * 1.8);
  const width = textWidth(text, size) + height;
  const pill = { x: (area.width - width) / 2, y: grid.y + grid.height, width, height };
  pen.shape(grow(pill, area.ratio), `${text} ${colour}`, (brush) => {
    fillRounded(brush, pill, height / 2, surface);
    strokeRounded(brush, pill, height / 2, highlight, 1.5 * area.ratio);
    paintText(brush, text, middleOf(pill), { size, colour });
  });
}
