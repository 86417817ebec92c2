import { twinsOf, tilesOf } from '../../../src-core/games/link/board.ts';
import {
  CHALLENGE_ROUNDS,
  COMBO,
  hasCombos,
  hasRounds,
  liveCombo,
} from '../../../src-core/games/link/terms.ts';
import { GOAL_NAMES, leftToGoal, tilesLeft } from '../../../src-core/games/link/goals.ts';
import { SHIFTS } from '../../../src-core/games/link/shifts.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';

export const LABELS = {
  round: phrase('轮次', 'Round'),
  kinds: phrase('图案种类', 'Kinds'),
  copies: phrase('每种张数', 'Copies of each'),
  tilesLeft: phrase('剩余张数', 'Tiles left'),
  rescue: phrase('还要救出', 'Animals to free'),
  gather: phrase('还要收集', 'Stars to gather'),
  shift: phrase('移动方式', 'Shift'),
  streak: phrase('连续打卡', 'Days in a row'),
  combo: phrase('连击', 'Combo'),
};

/** What holds for a whole deal is worked out once. */
const dealFacts = new WeakMap<State['kinds'], Fact[]>();

function factsOfDeal({ board, kinds }: State): Fact[] {
  const counts = twinsOf(tilesOf({ ...board, cells: kinds.slice(1) })).map((twins) => twins.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const facts = [
    { label: LABELS.kinds, value: counts.length },
    { label: LABELS.copies, value: fewest === most ? most : `${fewest}–${most}` },
  ];
  dealFacts.set(kinds, facts);
  return facts;
}

export const comboFact = (combo: number): Fact => ({
  label: LABELS.combo,
  value: combo,
  drains: combo > 0 ? COMBO.withinMs : 0,
});

export function panelFacts(state: State): Fact[] {
  const { options } = state;
  return [
    ...(options.level
      ? [{ label: GOAL_NAMES[options.goal ?? 'clear'], value: leftToGoal(state), goal: true }]
      : []),
    ...(hasCombos(options) ? [comboFact(liveCombo(state))] : []),
    ...(hasRounds(options)
      ? [
          {
            label: LABELS.round,
            value: options.mode === 'challenge' ? `${state.round} / ${CHALLENGE_ROUNDS}` : state.round,
          },
        ]
      : []),
    ...(options.shift === 'none' ? [] : [{ label: LABELS.shift, value: SHIFTS[options.shift].name }]),
    ...(options.level && !options.goal ? [] : [{ label: LABELS.tilesLeft, value: tilesLeft(state) }]),
    ...(dealFacts.get(state.kinds) ?? factsOfDeal(state)),
  ];
}
