import { MINE } from '../../../src-core/games/mines/field.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { WORDS } from '../../ui/words.ts';

const NAMES = {
  covered: phrase('未翻开', 'Covered'),
  flag: phrase('旗', 'Flag'),
  question: phrase('问号', 'Question mark'),
  mine: phrase('地雷', 'Mine'),
  exploded: phrase('踩中的地雷', 'Exploded mine'),
  wrong: phrase('插错的旗', 'Wrong flag'),
};

/** What a cell shows. The picture and the screen reader both go by this, so neither can tell more than the other. */
export type Face = keyof typeof NAMES | number;

export function faceOf({ phase, field, covers }: State, cell: number): Face {
  const [cover, value] = [covers[cell], field.cells[cell]];
  if (cover === Cover.open) return value === MINE ? 'exploded' : value;
  if (cover === Cover.flag) return phase === 'lost' && value !== MINE ? 'wrong' : 'flag';
  if (phase === 'lost' && value === MINE) return 'mine';
  return cover === Cover.question ? 'question' : 'covered';
}

export function nameOf(face: Face): Phrase {
  if (typeof face !== 'number') return NAMES[face];
  return face === 0 ? WORDS.empty : phrase(`${face}`, `${face}`);
}
