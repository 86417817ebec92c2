import { fieldKind } from '../../../src-core/games/mines/options.ts';
import { minesLeft, safeCells } from '../../../src-core/games/mines/rules.ts';
import type { State } from '../../../src-core/games/mines/state.ts';
import { sizeName } from '../../../src-core/grid.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { formatTime, joined, phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { WORDS } from '../../ui/words.ts';

/** Says so when the player has taken a random field in place of a no-guess one. */
export const standIn = ({ options, noGuess }: State): Fact[] =>
  noGuess === options.noGuess
    ? []
    : [{ label: phrase('雷区', 'Field'), value: joined(fieldKind(noGuess), phrase('不计排名', 'unranked')) }];

export const clicksOf = ({ clicks }: State): Fact => ({ label: phrase('点击次数', 'Clicks'), value: clicks });

export const timeFigure = ({ phase }: State, elapsed: number) => ({
  label: WORDS.time,
  text: formatTime(elapsed, isLive(phase) ? 0 : 2),
});

export const panelFacts = (state: State): Fact[] => [
  { label: WORDS.size, value: sizeName(state.options) },
  { label: phrase('剩余雷数', 'Mines left'), value: minesLeft(state) },
  { label: phrase('剩余安全格', 'Safe cells left'), value: safeCells(state) - state.opened },
  clicksOf(state),
  ...standIn(state),
];
