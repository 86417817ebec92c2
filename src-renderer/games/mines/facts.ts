import { fieldKind, type Options } from '../../../src-core/games/mines/options.ts';
import { benchmarkValue, minesLeft, safeCells } from '../../../src-core/games/mines/rules.ts';
import type { Action, State } from '../../../src-core/games/mines/state.ts';
import PICTURES from '../../../assets/pictures/mines.pictures';
import { sizeName } from '../../../src-core/grid.ts';
import { joined, phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';

/** Says so when the player has taken a random field in place of a no-guess one. */
const standIn = ({ options, noGuess }: State): Fact[] =>
  noGuess === options.noGuess
    ? []
    : [{ label: phrase('雷区', 'Field'), value: joined(fieldKind(noGuess), phrase('不计排名', 'unranked')) }];

const clicksOf = ({ clicks }: State): Fact => ({ label: phrase('点击次数', 'Clicks'), value: clicks });

export const panelFacts = (state: State): Fact[] => [
  { label: WORDS.size, value: sizeName(state.options) },
  { label: phrase('剩余雷数', 'Mines left'), value: minesLeft(state) },
  { label: phrase('剩余安全格', 'Safe cells left'), value: safeCells(state) - state.opened },
  clicksOf(state),
  ...standIn(state),
];

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { total, cleared } = benchmarkValue(state);
  const won = state.phase === 'won';
  const facts = [
    { label: phrase('3BV', '3BV'), value: won ? total : `${cleared} / ${total}` },
    { label: phrase('3BV/秒', '3BV/s'), value: elapsed > 0 ? ((1000 * cleared) / elapsed).toFixed(2) : '–' },
    clicksOf(state),
    {
      label: phrase('效率', 'Efficiency'),
      value: `${Math.round((100 * cleared) / Math.max(1, state.clicks))}%`,
    },
    ...standIn(state),
  ];
  if (won) return { title: phrase('扫雷成功！', 'Field cleared!'), facts };
  return {
    title: phrase('踩到雷了', 'You hit a mine'),
    picture: PICTURES.collision,
    facts: [timeFact(elapsed, 2), ...facts],
  };
}
