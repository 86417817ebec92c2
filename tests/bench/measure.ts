import { recordingOf } from '../support/bots.ts';
import { spawnSync } from 'node:child_process';
import { Playback } from '../../src-core/play/playback.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { formatReplay, parseReplay } from '../../src-core/play/replay-file.ts';
import { CLI } from '../support/paths.ts';
import type { GameWindow } from '../support/window.ts';

type Point = [x: number, y: number];

export interface Input {
  /** The game to press in, if not the one that a new player gets. */
  readonly playthrough?: () => Playthrough;
  /** Gets ready for press number `index`, and names it: a click or an X key name, and a point whose pixels it changes. */
  next(window: GameWindow, index: number): Promise<{ watch: Point } & ({ click: Point } | { key: string })>;
}

/** What each game adds to the benchmark. Points are in the page's pixels. */
export interface GameBench {
  /** Times the core and the command line, and reports. */
  core(): void;
  /** A game with an hour of play behind it that can still go on, and its next move. */
  hourLong?(): { fresh: Playthrough; old: Playthrough; move: (playthrough: Playthrough) => void };
  /** Input to changed pixel, in the mode of a first launch. */
  input: Input;
  /** In other modes. */
  moreInputs?: (Input & { name: string })[];
  /** Frame times at 1920 by 1080. The window opens on `playthrough`, resumed, and `play` keeps it busy for a few seconds. */
  frames: { name: string; playthrough: () => Playthrough; play: (window: GameWindow) => Promise<void> }[];
  /** Anything else that needs the window. */
  window?(screen): Promise<void>;
}

export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values: readonly number[]) => percentile(values, 0.5);
export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The milliseconds that one call of each takes: medians of rounds in which they take turns, so that drift hits all alike. */
export function timeSideBySide(...works: (() => unknown)[]): number[] {
  const round = (work: () => unknown) => {
    const start = performance.now();
    let calls = 0;
    do {
      work();
      calls++;
    } while (performance.now() - start < 40);
    return (performance.now() - start) / calls;
  };
  const rounds = Array.from({ length: 9 }, () => works.map(round)).slice(2);
  return works.map((_, index) => median(rounds.map((times) => times[index])));
}

/** The milliseconds that a run of the command line takes, Node's start included: the median of three. */
export function timeCommand(args: string[], input = ''): number {
  const run = () => {
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      input,
      stdio: ['pipe', 'ignore', 'pipe'],
    });
    if (status !== 0) throw new Error(String(stderr));
  };
  return median([0, 1, 2].map(() => timeOnce(run)));
}

export const ms = (time: number) =>
  time < 0.1 ? `${(time * 1000).toPrecision(3)} µs` : `${+time.toPrecision(3)} ms`;
export const megabytes = (memory: number) => `${Math.round(memory)} MB`;
export const times = (ratio: number) => `${+ratio.toPrecision(3)}×`;

/** Prints a line. A missed target is reported, and fails nothing. */
export function report(what: string, figure: string, target?: { is: string; met: boolean }): void {
  const verdict = target ? `${target.met ? 'met' : 'MISSED'}: ${target.is}` : '';
  console.log(`${what.padEnd(58)} ${figure.padEnd(44)} ${verdict}`.trimEnd());
}

/** Reports the figures of the blank window, of this checkout, and of the one beside it if there is one. */
export function reportRatio(
  what: string,
  [floor, ours, other]: number[],
  unit: (value: number) => string,
  limit: number,
  noise = '',
) {
  const beside = other === undefined ? '' : `; beside it ${unit(other)}: ${times(other / floor)}`;
  report(what, `${unit(ours)}, blank ${unit(floor)}: ${times(ours / floor)}${noise}${beside}`, {
    is: `at most ${limit}×`,
    met: ours / floor <= limit,
  });
}

type Average = (values: readonly number[]) => number;

/** Where the ratio of two averages lies in 9 of 10 resamplings. */
function rangeOfRatio([floor, ours]: number[][], average: Average): [number, number] {
  const resampled = (all: number[]) => average(all.map(() => all[Math.floor(Math.random() * all.length)]));
  const ratios = Array.from({ length: 2000 }, () => resampled(ours) / resampled(floor));
  return [percentile(ratios, 0.05), percentile(ratios, 0.95)];
}

/**
 * Takes rounds of times, each a list for the blank window and one for each checkout, until the noise leaves no doubt on
 * which side of the limit the ratio lies, or the rounds run out.
 */
export async function reportRace(
  what: () => string,
  round: () => Promise<number[][]>,
  {
    limit,
    fewest,
    most,
    average = median,
  }: { limit: number; fewest: number; most: number; average?: Average },
) {
  let samples = await round();
  let range = rangeOfRatio(samples, average);
  const inDoubt = () => range[0] <= limit && limit < range[1];
  for (let done = 1; done < fewest || (done < most && inDoubt()); done++) {
    const before = samples;
    samples = (await round()).map((more, side) => [...before[side], ...more]);
    range = rangeOfRatio(samples, average);
  }
  const doubt = inDoubt() ? ', too close to call' : '';
  const noise = ` (${range.map(times).join(' to ')} in ${samples[0].length}${doubt})`;
  reportRatio(
    what(),
    samples.map((all) => average(all)),
    ms,
    limit,
    noise,
  );
}

export const HOUR_MS = 3_600_000;

/** Reports how long the replay of an hour's play takes to read and verify. */
export function reportReplayCheck(hourLong: Playthrough): void {
  const file = formatReplay(recordingOf(hourLong));
  const check = () => {
    const { game, recording } = parseReplay(file);
    new Playback(game, recording).verify();
  };
  const size = `${hourLong.inputs.length} inputs, ${Math.round(file.length / 1024)} KB`;
  for (const [where, time] of [
    ['core', median([0, 1, 2].map(() => timeOnce(check)))],
    ['command line', timeCommand(['replay', '-'], file)],
  ] as const) {
    report(`${hourLong.game.id}: check an hour-long replay (${where})`, `${ms(time)}; ${size}`, {
      is: 'under 1 s',
      met: time < 1000,
    });
  }
}
