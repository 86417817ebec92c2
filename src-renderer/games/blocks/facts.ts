import { linesName, MODES, type Options } from '../../../src-core/games/blocks/modes.ts';
import { raceOf } from '../../../src-core/games/blocks/pace.ts';
import { countdown } from '../../../src-core/games/blocks/rules.ts';
import { splitsOf } from '../../../src-core/games/blocks/splits.ts';
import type { Action, State } from '../../../src-core/games/blocks/state.ts';
import { hasRunOut } from '../../../src-core/play/countdown.ts';
import type { Mark } from '../../../src-core/play/game.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import type { Staging } from '../../play/scene.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import { bestSplits } from './best-run.ts';
import { gapText, LABELS } from './words.ts';

export const TIME_DECIMALS = 3;
/** Of a race with more, the result lists every other split. */
const MOST_SPLITS_LISTED = 5;

const unrankedFor = (label: Fact['label']): Fact => ({
  label,
  value: phrase('不计排名', 'Unranked'),
  tone: 'danger',
});
const LEVEL_CHANGED = unrankedFor(phrase('中途改过等级', 'Level changed'));
const RESTARTED = unrankedFor(phrase('重玩同一局', 'Restarted'));

const levelChanged = ({ mode, unranked }: State) => (unranked && mode === 'classic' ? [LEVEL_CHANGED] : []);

function progressFacts(state: State): Fact[] {
  const { mode, lines, level } = state;
  const race = raceOf(state);
  if (race)
    return [{ label: mode === 'dig' ? LABELS.dug : LABELS.lines, value: `${race.done} / ${race.goal}` }];
  return [
    { label: LABELS.lines, value: lines },
    ...(MODES[mode].still ? [] : [{ label: LABELS.level, value: level }]),
  ];
}

function handFacts({ pieces, pace }: State, ms: number): Fact[] {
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

function splitFacts(state: State): Fact[] {
  const splits = splitsOf(state, bestSplits(state));
  const listed = splits.filter((_, index) => splits.length <= MOST_SPLITS_LISTED || index % 2 === 1);
  return listed.flatMap(({ lines, ms, best }): Fact | [] => {
    if (ms === undefined) return [];
    const [label, time] = [linesName(lines), formatTime(ms, TIME_DECIMALS)];
    if (best === undefined) return splits.length > 1 ? { label, value: time } : [];
    return {
      label,
      value: `${time} (${gapText(ms - best, TIME_DECIMALS)})`,
      tone: ms <= best ? 'good' : 'danger',
    };
  });
}

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { mode, phase, clock, fours, spins, bestCombo } = state;
  const race = raceOf(state);
  if (race && phase === 'won') {
    const title = phrase(`${race.goal} 行完成！`, `${race.goal} lines done!`);
    return { title, facts: [...splitFacts(state), ...handFacts(state, clock)] };
  }
  const feats = [
    { label: phrase('四消 / T 旋', 'Quads / T-spins'), value: `${fours} / ${spins}` },
    { label: WORDS.bestCombo, value: bestCombo },
  ];
  const facts = [
    timeFact(elapsed),
    ...progressFacts(state),
    ...handFacts(state, clock),
    ...(MODES[mode].plain || state.pace ? [] : feats),
    ...levelChanged(state),
  ];
  return { title: hasRunOut(countdown(state)) ? WORDS.timeUp : undefined, facts };
}
