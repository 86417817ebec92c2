import { Playback } from '../../play/playback.ts';
import type { Recording } from '../../play/recording.ts';
import { blocks } from './game.ts';
import type { Options } from './modes.ts';
import { raceOf, splitLines } from './pace.ts';
import type { Action, State } from './state.ts';

export interface Split {
  readonly lines: number;
  /** The time of this run, once it has come so far, and that of the best. */
  readonly ms?: number;
  readonly best?: number;
}

/** A race's splits, beside those of the best run. */
export function splitsOf(state: State, best: readonly number[] = []): Split[] {
  const [race, { pace }] = [raceOf(state), state];
  if (!race || !pace) return [];
  return splitLines(race.goal).map((lines, index) => ({
    lines,
    ms: pace.splits.at(index),
    best: best.at(index),
  }));
}

/** A run from before there were splits is played again to take them. Throws an InputError. */
export function splitsIn(recording: Recording<Options, State, Action>): readonly number[] | undefined {
  const options = { ...recording.options, keepsPace: true };
  return (recording.state.pace ?? new Playback(blocks, { ...recording, options }).verify().state.pace)
    ?.splits;
}
