import { maze } from '../../../src-core/games/maze/game.ts';
import { levelOptions } from '../../../src-core/games/maze/options.ts';
import type { Plan } from '../../../src-core/games/maze/plan.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';

// A maze as text. Cells stand in the odd rows and columns, with `#` or a space between them.
// @ start, S shrine, O pit, D door, K key, F flask.

const MARKS = { O: 'pits', D: 'doors', K: 'keys', F: 'flasks' };
const SIDES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];

export function planOf(text: string, oil = 80): Plan {
  const lines = text.trim().split(/\s*\n\s*/);
  const [columns, rows] = [(lines[0].length - 1) / 2, (lines.length - 1) / 2];
  const cells = [...Array(columns * rows).keys()];
  const read = (cell: number, down = 0, across = 0) =>
    lines[2 * Math.floor(cell / columns) + 1 + down][2 * (cell % columns) + 1 + across];
  const all = (mark: string) => cells.filter((cell) => read(cell) === mark);
  const exits = cells.map((cell) =>
    SIDES.reduce((bits, [down, across], bit) => bits + (read(cell, down, across) === '#' ? 0 : 2 ** bit), 0),
  );
  const [pits, doors, keys, flasks] = Object.keys(MARKS).map(all);
  return {
    columns,
    rows,
    exits,
    start: all('@')[0],
    shrine: all('S')[0],
    pits,
    doors,
    keys,
    flasks,
    oil,
    par: 12,
  };
}

export function textOf(plan: Plan): string[][] {
  const text = Array.from({ length: 2 * plan.rows + 1 }, () => Array<string>(2 * plan.columns + 1).fill('#'));
  plan.exits.forEach((bits, cell) => {
    const [row, column] = [2 * Math.floor(cell / plan.columns) + 1, 2 * (cell % plan.columns) + 1];
    const mark = Object.keys(MARKS).find((one) => plan[MARKS[one]].includes(cell));
    text[row][column] = cell === plan.start ? '@' : cell === plan.shrine ? 'S' : (mark ?? ' ');
    for (const [bit, [down, across]] of SIDES.entries())
      if (bits & (2 ** bit)) text[row + down][column + across] = ' ';
  });
  return text;
}

export function gameOn(text: string, oil?: number) {
  const deal = planOf(text, oil);
  const options = { ...levelOptions(4), columns: deal.columns, rows: deal.rows };
  return Playthrough.begin(
    { ...maze, dealer: ({ plan }) => (plan ? undefined : { deal }) },
    options,
    1,
    'drawn',
  );
}

/** Its cells are 0 to 4 above, and 5 to 9 below. */
export const SMALL = `
  ###########
  #@   O   F#
  # ####### #
  #K#S D    #
  ###########`;
