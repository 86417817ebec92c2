import { MODES, type Options } from '../../../src-core/games/blocks/modes.ts';
import { countdown } from '../../../src-core/games/blocks/rules.ts';
import type { Action, State } from '../../../src-core/games/blocks/state.ts';
import { hasRunOut } from '../../../src-core/play/countdown.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';
import { LABELS } from './words.ts';

export const TIME_DECIMALS = 3;

const UNRANKED: Fact = {
  label: phrase('中途改过等级', 'Level changed'),
  value: phrase('不计排名', 'Unranked'),
  tone: 'danger',
};

function tallies({ mode, lines, level, pieces }: State, ms: number): Fact[] {
  const { goalLines } = MODES[mode];
  return [
    { label: LABELS.lines, value: goalLines ? `${lines} / ${goalLines}` : lines },
    { label: LABELS.level, value: level },
    { label: LABELS.pieces, value: pieces },
    { label: LABELS.pace, value: ((1000 * pieces) / Math.max(1000, ms)).toFixed(2) },
  ];
}

export function panelFacts(state: State): Fact[] {
  const { mode, phase, clock, unranked } = state;
  // In play the figures move in steps: a key that comes just after a new frame has to wait for the next.
  const step = MODES[mode].goalLines ? 100 : 1000;
  const [ms, decimals] =
    phase === 'playing' || clock === 0 ? [clock - (clock % step), 1] : [clock, TIME_DECIMALS];
  return [
    ...tallies(state, ms),
    timeFact(ms, MODES[mode].goalLines ? decimals : 0),
    ...(unranked ? [UNRANKED] : []),
  ];
}

export function resultOf(state: State): Result<Options, Action> {
  const { mode, phase, clock, score, fours, spins, bestCombo, unranked } = state;
  const { plain, goalLines } = MODES[mode];
  const finished = phase === 'won' && goalLines !== undefined;
  const feats = [
    { label: phrase('四消 / T 旋', 'Quads / T-spins'), value: `${fours} / ${spins}` },
    { label: WORDS.bestCombo, value: bestCombo },
  ];
  const facts = [
    finished ? { label: WORDS.score, value: score } : timeFact(clock),
    ...tallies(state, clock),
    ...(plain ? [] : feats),
    ...(unranked ? [UNRANKED] : []),
  ];
  if (finished) return { title: phrase(`${goalLines} 行完成！`, `${goalLines} lines done!`), facts };
  return { title: hasRunOut(countdown(state)) ? WORDS.timeUp : undefined, facts };
}
