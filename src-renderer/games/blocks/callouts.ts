import type { Feat } from '../../../src-core/games/blocks/scoring.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { Effects } from '../../board/effects.ts';
import type { CellGrid, Point } from '../../board/geometry.ts';
import { easeBack, fraction, lerp } from '../../board/motion.ts';
import { paintText, type Pen } from '../../board/pen.ts';
import { sprite } from '../../board/sprites.ts';
import { say } from '../../profile.ts';
import { comboText } from '../../ui/words.ts';
import { HUES, look } from '../../theme.ts';
import { beside } from './layout.ts';
import { LABELS } from './words.ts';

const MS = { whole: 1300, pop: 180, fade: 300 };
const CLEARS = [
  phrase('单消', 'Single'),
  phrase('双消', 'Double'),
  phrase('三消', 'Triple'),
  phrase('四消', 'Quad'),
];

/** `size` is in cells. */
interface Line {
  readonly words: Phrase | string;
  readonly size: number;
  readonly colour: string;
}

function linesFor({ lines, spin, combo }: Feat, points: number): Line[] {
  const all = [
    spin === 'mini' && { words: phrase('迷你', 'Mini'), size: 0.68, colour: HUES.purple },
    spin !== 'none' && { words: LABELS.spin, size: 1.1, colour: HUES.purple },
    lines === 4 && { words: CLEARS[3], size: 1.3, colour: HUES.cyan },
    lines > 0 && lines < 4 && { words: CLEARS[lines - 1], size: 0.95, colour: '#ffffff' },
    combo > 0 && { words: comboText(combo), size: 0.85, colour: HUES.green },
    { words: `+${points}`, size: 0.85, colour: look.palette.accent },
  ];
  return all.filter((line) => line !== false);
}

/** Words for what the player has done. Most stand beside the field, where they hide nothing. */
export class Callouts {
  private readonly side = new Effects();
  private readonly over = new Effects();
  private readonly grid: CellGrid;

  constructor(grid: CellGrid) {
    this.grid = grid;
  }

  feat(feat: Feat, points: number): void {
    const { grid, side } = this;
    side.clear();
    let down = 5.2;
    for (const line of linesFor(feat, points)) {
      this.pop(side, line, beside(grid, 'left', down + line.size * 0.7));
      down += line.size * 1.4;
    }
    if (!feat.perfect) return;
    const line = { words: LABELS.perfect, size: 1.35, colour: look.palette.accent };
    this.pop(this.over, line, grid.at(8, (grid.columns - 1) / 2));
  }

  level(level: number): void {
    const line = { words: phrase(`升到 ${level} 级`, `Level ${level}`), size: 0.95, colour: HUES.yellow };
    this.pop(this.over, line, beside(this.grid, 'left', this.grid.rows - 2));
  }

  draw(pen: Pen): void {
    this.side.draw(pen);
    this.over.draw(pen);
  }

  private pop(effects: Effects, { words, size, colour }: Line, at: Point): void {
    const text = say(words);
    const style = { size: Math.round(size * this.grid.cellWidth), colour, outline: look.palette.ink };
    const [width, height] = [style.size * (text.length + 1), style.size * 1.6];
    effects.add(MS.whole, (pen, t) => {
      const image = sprite(`callout ${text} ${colour}`, width, height, (brush) =>
        paintText(brush, text, { x: width / 2, y: height / 2 }, style),
      );
      const grown = look.reducedMotion ? 1 : fraction(t * MS.whole, 0, MS.pop);
      const scale = grown < 1 ? lerp(0.5, 1, easeBack(grown)) : 1;
      pen.sprite(image, at, { scale, alpha: Math.min(1, ((1 - t) * MS.whole) / MS.fade) });
    });
  }
}
