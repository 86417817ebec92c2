import { mines } from '../../../src-core/games/mines/game.ts';
import { MINE } from '../../../src-core/games/mines/field.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';

export const custom = (columns: number, rows: number, count: number, noGuess = true) =>
  ({ level: 'custom', columns, rows, mines: count, noGuess }) as const;

export const linesOf = (text: string) => text.trim().split(/\s+/);

/** A game on a field drawn with `*` for a mine, just after its first click, on `@`. */
export function playField(text: string) {
  const lines = linesOf(text);
  const signs = lines.join('').split('');
  const cells = [...signs.keys()].filter((cell) => signs[cell] === '*');
  const options = custom(lines[0].length, lines.length, cells.length, false);
  const dealer = ({ waiting }: State) =>
    waiting.length > 0 ? { type: 'deal' as const, mines: cells, noGuess: false } : undefined;
  const game = Playthrough.begin({ ...mines, dealer }, options, 1, 'drawn');
  game.play({ type: 'open', cell: signs.indexOf('@') });
  return game;
}

/** What lies on each cell: `#` a cover, `F` a flag, `?` a question mark; or else its number, or `X` for a mine. */
export function shown({ field, covers }: State): string[] {
  const signs = covers.map((cover, cell) =>
    cover === Cover.open ? (field.cells[cell] === MINE ? 'X' : field.cells[cell]) : '#F?'[cover],
  );
  return signs.join('').match(new RegExp(`.{${field.columns}}`, 'g'));
}
