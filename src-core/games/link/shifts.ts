import { keysOf } from '../../schema.ts';
import { type Phrase, phrase } from '../../text.ts';

/** Towards the top or left, or towards the bottom or right. */
export type Pull = -1 | 1;

/** One slide of every row or every column. Each half of the board is pulled its own way. */
export interface Slide {
  readonly lines: 'rows' | 'columns';
  /** Whether each line is cut in half, or the halves are made of whole lines. */
  readonly cut: boolean;
  readonly pulls: readonly [firstHalf: Pull, secondHalf: Pull];
}

const wholeLines = (lines: Slide['lines'], ...pulls: [Pull, Pull]): Slide => ({ lines, cut: false, pulls });
const split = (lines: Slide['lines']): Slide => ({ lines, cut: true, pulls: [-1, 1] });
const gather = (lines: Slide['lines']): Slide => ({ lines, cut: true, pulls: [1, -1] });
const rule = (name: Phrase, ...slides: Slide[]) => ({ name, slides });

export const SHIFTS = {
  none: rule(phrase('不变化', 'Still')),
  down: rule(phrase('向下', 'Down'), wholeLines('columns', 1, 1)),
  up: rule(phrase('向上', 'Up'), wholeLines('columns', -1, -1)),
  left: rule(phrase('向左', 'Left'), wholeLines('rows', -1, -1)),
  right: rule(phrase('向右', 'Right'), wholeLines('rows', 1, 1)),
  'split-vertical': rule(phrase('上下分离', 'Split ↕'), split('columns')),
  'split-horizontal': rule(phrase('左右分离', 'Split ↔'), split('rows')),
  'gather-vertical': rule(phrase('上下集中', 'Gather ↕'), gather('columns')),
  'gather-horizontal': rule(phrase('左右集中', 'Gather ↔'), gather('rows')),
  'shear-horizontal': rule(phrase('上左下右', 'Shear ↔'), wholeLines('rows', -1, 1)),
  'shear-vertical': rule(phrase('左下右上', 'Shear ↕'), wholeLines('columns', 1, -1)),
  outward: rule(phrase('向外扩散', 'Outward'), split('rows'), split('columns')),
  inward: rule(phrase('向内集中', 'Inward'), gather('rows'), gather('columns')),
};

export type Shift = keyof typeof SHIFTS;
export const SHIFT_IDS = keysOf(SHIFTS);

/** The way that a quarter of the board slides: along its rows, and along its columns. */
export function pullAt(shift: Shift, row: number, column: number) {
  const pull = { rows: 0, columns: 0 };
  for (const { lines, cut, pulls } of SHIFTS[shift].slides)
    pull[lines] = pulls[cut === (lines === 'rows') ? column : row];
  return pull;
}
