import { shortestWay } from './finesse.ts';
import { MODES } from './modes.ts';
import type { Draft, Key, Pace, State } from './state.ts';

// How quickly and how cleanly a run is played: its splits, its keys and its finesse.

export const SPLIT_LINES = 10;

export const NO_KEYS: Pace['piece'] = { keys: 0, steering: 0, halfTurned: false };
export const FIRST_PACE: Pace = { splits: [], keys: 0, faults: 0, clean: 0, bestClean: 0, piece: NO_KEYS };

/** The lines that end a race, and how many of them are done. In Dig only garbage counts. */
export function raceOf({ mode, lines, garbage }: State): { goal: number; done: number } | undefined {
  if (garbage) return { goal: garbage.rows, done: garbage.rows - garbage.left };
  const { goalLines } = MODES[mode];
  return goalLines ? { goal: goalLines, done: Math.min(lines, goalLines) } : undefined;
}

/** The lines at which the time is taken. The finish is the last. */
export const splitLines = (goal: number): number[] =>
  Array.from({ length: Math.ceil(goal / SPLIT_LINES) }, (_, n) => Math.min(goal, SPLIT_LINES * (n + 1)));

export function countKey({ state }: Draft, key: Key): void {
  if (!state.pace || state.pace.piece.touched) return;
  const { keys, steering, halfTurned } = state.pace.piece;
  const steers = key !== 'soft' && key !== 'hard';
  // The piece that a hold brings in is judged by its own keys alone.
  const piece =
    key === 'hold'
      ? NO_KEYS
      : { steering: steering + Number(steers), halfTurned: halfTurned || key === 'half' };
  state.pace = { ...state.pace, piece: { ...piece, keys: keys + 1 } };
}

/** A finger cannot hold a key, so a piece that it steers counts as one press, and is not judged. */
export function noteTouch({ state }: Draft): boolean {
  if (!state.pace || state.pace.piece.touched) return false;
  state.pace = { ...state.pace, piece: { ...NO_KEYS, keys: state.pace.piece.keys + 1, touched: true } };
  return true;
}

/** Call before the piece is set in the field. Many play with no half turn, so only one that used it is held to it. */
export function judgePiece({ state, events }: Draft): void {
  const { pace } = state;
  if (!pace) return;
  const way = shortestWay(state.field, state.piece, pace.piece.halfTurned);
  const extra = way ? Math.max(0, pace.piece.steering - way.length) : 0;
  const clean = extra > 0 || pace.piece.touched ? 0 : pace.clean + 1;
  state.pace = {
    ...pace,
    keys: pace.keys + pace.piece.keys,
    faults: pace.faults + extra,
    clean,
    bestClean: Math.max(pace.bestClean, clean),
    piece: NO_KEYS,
  };
  if (way && extra > 0) events.push({ type: 'faulted', extra, way });
}

export function takeSplit({ state }: Draft): void {
  const [race, { pace }] = [raceOf(state), state];
  if (!race || !pace) return;
  const splits = splitLines(race.goal)
    .filter((lines) => lines <= race.done)
    .map((_, index) => pace.splits.at(index) ?? state.clock);
  state.pace = { ...pace, splits };
}
