import { linesName, MODES, type Options } from '../../../src-core/games/blocks/modes.ts';
import { raceOf } from '../../../src-core/games/blocks/pace.ts';
import { countdown } from '../../../src-core/games/blocks/rules.ts';
import { splitsOf } from '../../../src-core/games/blocks/splits.ts';
import type { Action, State } from '../../../src-core/games/blocks/state.ts';
import { hasRunOut } from '../../../src-core/play/countdown.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import { say } from '../../profile.ts';
import type { Fact } from '../../ui/fact.ts';
import { timeFact, WORDS } from '../../ui/words.ts';
import { bestSplits } from './best-run.ts';
import { handFacts, levelChanged, progressFacts, TIME_DECIMALS } from './facts.ts';
import { gapText, LABELS } from './words.ts';

/** Of a race with more, the result lists every other split. */
const MOST_SPLITS_LISTED = 5;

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
  if (race) {
    // The score says nothing of how near a lost race came.
    const body = (
      <>
        <p className="muted">{say(LABELS.linesLeft)}</p>
        <strong className="figure">{race.goal - race.done}</strong>
      </>
    );
    return {
      title: phrase('堆到顶了', 'Topped out'),
      body,
      facts: [timeFact(clock), ...handFacts(state, clock)],
    };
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
