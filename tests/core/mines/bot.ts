import { around, MINE } from '../../../src-core/games/mines/field.ts';
import { findHint, sightOf } from '../../../src-core/games/mines/hint.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import type { Bot } from '../../support/bots.ts';

/** Opens what the hint finds, or guesses. Now and then it takes the hint openly, or flags around a number and chords. */
export const minesBot: Bot<State> = (state, random) => {
  const wait = 150 + random.below(900);
  const { phase, field, covers } = state;
  const hint = phase === 'playing' ? findHint(sightOf(state)) : undefined;
  const cell = hint?.cell ?? random.pick([...covers.keys()].filter((one) => covers[one] !== Cover.open));
  const open = { type: 'open', cell };
  const whim = random.below(20);
  if (hint && whim === 0) return { wait, inputs: [{ type: 'hint', hint }] };
  if (whim === 1) return { wait, inputs: [{ type: 'mark', cell, mark: 'question' }] };
  if (hint?.reason !== 'full' || whim < 10) return { wait, inputs: [open] };
  const [number] = hint.numbers;
  const flags = around(field, number)
    .filter((one) => field.cells[one] === MINE)
    .map((mine) => ({ type: 'mark', cell: mine, mark: 'flag' }));
  return { wait, inputs: [...flags, { type: 'chord', cell: number }] };
};
