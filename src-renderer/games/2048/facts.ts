import PICTURES from '../../../assets/pictures/2048.pictures';
import type { Options } from '../../../src-core/games/2048/options.ts';
import { largestTile } from '../../../src-core/games/2048/slide.ts';
import type { Action, State } from '../../../src-core/games/2048/state.ts';
import type { Mark } from '../../../src-core/play/game.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact } from '../../ui/words.ts';

const progressFacts = ({ board, moves }: State): Fact[] => [
  { label: phrase('最大数字', 'Largest tile'), value: largestTile(board) },
  { label: phrase('步数', 'Moves'), value: moves },
];

const UNRANKED: Fact = { label: phrase('托管过', 'Auto-played'), value: phrase('不计排名', 'unranked') };

export const panelFacts = (state: State, marks: readonly Mark[]): Fact[] => [
  ...progressFacts(state),
  ...(marks.includes('auto') ? [UNRANKED] : []),
];

export const reachedText = (tile: number) => phrase(`合出 ${tile} 啦！`, `You made ${tile}!`);

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const facts = [...progressFacts(state), timeFact(elapsed)];
  return state.phase === 'won'
    ? { title: reachedText(largestTile(state.board)), picture: PICTURES.crown, facts }
    : { title: phrase('滑不动了', 'No moves left'), picture: PICTURES.abacus, facts };
}
