import { around } from '../../../src-core/games/mines/field.ts';
import { proofOn } from '../../../src-core/games/mines/review.ts';
import { Cover, type Hint, type State } from '../../../src-core/games/mines/state.ts';
import { compose, type Phrase, phrase } from '../../../src-core/text.ts';

/** The parts that cells play in a hint. */
export const ROLE_NAMES = {
  safe: phrase('提示：安全', 'hinted as safe'),
  number: phrase('亮起', 'lit'),
  mine: phrase('提示：是雷', 'hinted as a mine'),
  support: phrase('虚线框', 'dashed frame'),
};
export type Role = keyof typeof ROLE_NAMES;

export function rolesOf(state: State): Map<number, Role> {
  const hint = proofOn(state);
  if (!hint) return new Map();
  const cast = (role: Role, cells: readonly number[]) => cells.map((cell) => [cell, role] as const);
  return new Map([
    // A lost field shows all of its mines already.
    ...cast('mine', state.phase === 'lost' ? [] : hint.mines),
    ...cast('support', hint.support),
    ...cast('number', hint.numbers),
    ...cast('safe', [hint.cell]),
  ]);
}

export const NO_HINT = phrase(
  '没能推出安全的格子：随机雷区有时只能靠猜。',
  'No cell could be proved safe: a random field sometimes calls for a guess.',
);

function reasonOf({ reason, numbers, mines }: Hint, { field }: State): Phrase {
  const [a, b] = numbers.map((cell) => field.cells[cell]);
  switch (reason) {
    case 'full':
      return a === 0
        ? phrase('亮起的空格周围没有雷', 'No mine touches the lit empty cell')
        : phrase(
            `亮起的 ${a} 周围的雷已经找齐`,
            `The lit ${a} has ${a === 1 ? 'its mine' : 'all its mines'} already`,
          );
    case 'pair': {
      const shared = b - around(field, numbers[1]).filter((cell) => mines.includes(cell)).length;
      const [one, other] =
        a === b
          ? [phrase('一个', 'One'), phrase('另一个', 'other')]
          : [phrase('', 'The'), phrase('亮起的', 'lit')];
      return phrase(
        `${one.zh}亮起的 ${a} 至少有 ${shared} 颗雷落在共用的格子里，正好凑满${other.zh} ${b}`,
        `${one.en} lit ${a} has at least ${shared} ${shared === 1 ? 'mine' : 'mines'} in the shared cells. That is all that the ${other.en} ${b} can take`,
      );
    }
    case 'cases':
      return phrase(
        '符合亮起数字的每种摆法都用不到这一格',
        'No way to satisfy the lit numbers has a mine here',
      );
    case 'counter':
      return numbers.length === 0
        ? phrase('所有的雷都已经找齐', 'Every mine is accounted for')
        : phrase(
            '符合亮起数字和总雷数的每种摆法都用不到这一格',
            'No way to satisfy the lit numbers and the total of mines has a mine here',
          );
  }
}

/** Why the hinted cell is safe, in a sentence. */
export function explain(hint: Hint, state: State): Phrase {
  const reason = reasonOf(hint, state);
  const proof =
    hint.support.length > 0 &&
    (state.phase === 'lost'
      ? phrase('（用到的雷可由虚线框中的数字推出）', ' (the dashed numbers prove the mines that this needs)')
      : phrase('（标出的雷可由虚线框中的数字推出）', ' (the dashed numbers prove the mines shown)'));
  const verdict =
    state.covers[hint.cell] === Cover.flag
      ? phrase(
          '，所以打勾的格子安全，那里的旗插错了。',
          ', so the ticked cell is safe, and its flag is wrong.',
        )
      : phrase('，所以打勾的格子安全。', ', so the ticked cell is safe.');
  return compose((language) => reason[language] + (proof ? proof[language] : '') + verdict[language]);
}
