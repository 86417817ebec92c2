import { MODES } from '../../../src-core/games/blocks/modes.ts';
import { raceOf } from '../../../src-core/games/blocks/pace.ts';
import type { State } from '../../../src-core/games/blocks/state.ts';
import type { Mark } from '../../../src-core/play/game.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import type { Staging } from '../../play/scene.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import { LABELS } from './words.ts';

export const TIME_DECIMALS = 3;

const unrankedFor = (label: Fact['label']): Fact => ({
  label,
  value: phrase('不计排名', 'Unranked'),
  tone: 'danger',
});
const LEVEL_CHANGED = unrankedFor(phrase('中途改过等级', 'Level changed'));
const RESTARTED = unrankedFor(phrase('重玩同一局', 'Restarted'));

export const levelChanged = ({ mode, unranked }: State) =>
  unranked && mode === 'classic' ? [LEVEL_CHANGED] : [];

export function progressFacts(state: State): Fact[] {
  const { mode, lines, level } = state;
  const race = raceOf(state);
  if (race)
    return [{ label: mode === 'dig' ? LABELS.dug : LABELS.lines, value: `${race.done} / ${race.goal}` }];
  return [
    { label: LABELS.lines, value: lines },
    ...(MODES[mode].still ? [] : [{ label: LABELS.level, value: level }]),
  ];
}

export function handFacts({ pieces, pace }: State, ms: number): Fact[] {
  const speed = [
    { label: LABELS.pieces, value: pieces },
    { label: LABELS.pace, value: ((1000 * pieces) / Math.max(1000, ms)).toFixed(2) },
  ];
  if (!pace) return speed;
  return [
    ...speed,
    { label: phrase('每块按键', 'Keys a piece'), value: (pace.keys / Math.max(1, pieces)).toFixed(2) },
    { label: LABELS.faults, value: pace.faults },
  ];
}

/** In play the figures move in steps: a key that comes just after a new frame has to wait for the next. */
const stepped = ({ phase, clock }: State, step: number) =>
  phase === 'playing' ? clock - (clock % step) : clock;

export function panelFacts(state: State, marks: readonly Mark[]): Fact[] {
  const { race, still } = MODES[state.mode];
  const ms = stepped(state, race ? 100 : 1000);
  return [
    ...(race && marks.includes('restart') ? [RESTARTED] : []),
    ...progressFacts(state),
    ...handFacts(state, ms),
    ...((race ?? still) ? [] : [timeFact(ms)]),
    ...levelChanged(state),
  ];
}

export function stagingOf(state: State): Staging {
  const { race, still } = MODES[state.mode];
  if (still)
    return { figure: { label: phrase('连续无误', 'Clean in a row'), text: String(state.pace?.clean ?? 0) } };
  if (!race) return {};
  const decimals = state.phase === 'playing' || state.clock === 0 ? 1 : TIME_DECIMALS;
  return { figure: { label: WORDS.time, text: formatTime(state.clock, decimals) } };
}
