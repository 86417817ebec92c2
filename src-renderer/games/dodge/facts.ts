import PICTURES from '../../../assets/pictures/dodge.pictures';
import { touchesWall } from '../../../src-core/games/dodge/arena.ts';
import type { Options } from '../../../src-core/games/dodge/options.ts';
import { FREE_PAUSES } from '../../../src-core/games/dodge/rules.ts';
import type { Action, State } from '../../../src-core/games/dodge/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';

export const BALLS = phrase('球数', 'Balls');

export const panelFacts = ({ balls, pauses }: State): Fact[] => [
  { label: BALLS, value: balls.length },
  {
    label: phrase('暂停次数', 'Pauses'),
    value: `${pauses} / ${FREE_PAUSES}`,
    tone: pauses > FREE_PAUSES ? 'danger' : undefined,
  },
];

export const resultOf = (state: State): Result<Options, Action> => ({
  title: touchesWall(state.square)
    ? phrase('撞到墙了', 'You hit the wall')
    : phrase('被球撞到了', 'A ball got you'),
  picture: PICTURES.collision,
  facts: panelFacts(state),
});
