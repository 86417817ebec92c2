import { isStarred } from '../../../src-core/games/link/goals.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { STONE } from '../../../src-core/grid.ts';
import { phrase } from '../../../src-core/text.ts';
import type { CellDescription } from '../../play/scene.ts';
import { withRemark, WORDS } from '../../ui/words.ts';
import type { Face } from './faces.ts';

/** The kind that a screen reader is given for what cannot be paired now, or is not on show. */
const NO_KIND = -1;

export function describeCell(state: State, cell: number, faceOf: (kind: number) => Face): CellDescription {
  const { board, kinds, chosen, hint, ice, hidden, fuses } = state;
  const tile = board.cells[cell];
  if (tile === 0) return { name: WORDS.empty, kind: 0, selected: false };
  if (tile === STONE) return { name: phrase('石头', 'Stone'), kind: NO_KIND, selected: false };
  const [faceDown, frozen] = [tile !== chosen && hidden.includes(tile), ice.includes(tile)];
  const moves = fuses.find(([lit]) => lit === tile)?.[1];
  const remarks = [
    frozen && phrase('冻住了', 'frozen'),
    !faceDown && isStarred(state, tile) && phrase('带星', 'starred'),
    moves !== undefined && phrase(`爆竹还剩 ${moves} 步`, `fuse of ${moves}`),
    hint?.pair.includes(tile) === true && WORDS.hinted,
  ];
  return {
    name: remarks
      .filter((remark) => remark !== false)
      .reduce(withRemark, faceDown ? phrase('暗牌', 'Face down') : faceOf(kinds[tile]).name),
    kind: faceDown || frozen ? NO_KIND : kinds[tile],
    selected: tile === chosen,
  };
}
