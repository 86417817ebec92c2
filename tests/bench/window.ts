import { _electron } from 'playwright-core';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import type { GameWindow } from '../support/window.ts';
import { type GameBench, median, ms, percentile, report, reportRatio } from './measure.ts';
import { usageOf } from './screen.ts';
import { BLANK_APP, CHECKOUTS, newFolder, openGame } from './stand.ts';

const PRESSES = 21;
/** A frame that comes more than half a period late has missed its turn. */
const LATE_MS = 25;

export async function timePresses(screen, app, next: (index: number) => Promise<object>): Promise<number> {
  const { x, y } = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getContentBounds(),
  );
  const samples = [];
  for (let index = 0; index < PRESSES; index++) {
    const input = Object.entries(await next(index)).map(([key, value]) => [
      key,
      Array.isArray(value) ? [value[0] + x, value[1] + y] : value,
    ]);
    samples.push(await screen.timeInput(Object.fromEntries(input)));
  }
  return median(samples);
}

async function timeBlank(screen, byKey: boolean): Promise<number> {
  const { executable, switches } = findRuntime();
  const app = await _electron.launch({
    executablePath: executable,
    args: [...switches, BLANK_APP, `--user-data-dir=${newFolder()}`],
  });
  await (await app.firstWindow()).waitForTimeout(800);
  const watch = [440, 290];
  const time = await timePresses(screen, app, async () =>
    byKey ? { watch, key: 'c' } : { watch, click: watch },
  );
  await app.close();
  return time;
}

export async function benchInput(screen, game: string, bench: GameBench): Promise<void> {
  let byKey = false;
  const figures = [];
  for (const root of CHECKOUTS) {
    const window = await openGame({ game, root });
    const next = async (index: number) => {
      const input = await bench.input.next(window, index);
      byKey = 'key' in input;
      return input;
    };
    figures.push(await timePresses(screen, window.app, next));
    await window.close();
  }
  const floor = await timeBlank(screen, byKey);
  reportRatio(`${game}: ${byKey ? 'key' : 'click'} to changed pixel`, [floor, ...figures], ms, 1.35);
}

export async function benchFrames(
  game: string,
  { name, playthrough, play }: GameBench['frames'][number],
): Promise<void> {
  const window = await openGame({ playthrough: playthrough(), fullHd: true });
  await window.page.waitForTimeout(600);
  const stamps = await window.page.evaluateHandle(
    `(() => { const all = []; const note = (time) => { all.push(time); requestAnimationFrame(note); }; requestAnimationFrame(note); return all; })()`,
  );
  await play(window);
  const all = (await stamps.jsonValue()) as number[];
  await window.close();
  const gaps = all.slice(1).map((time, index) => time - all[index]);
  const onTime = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
  report(
    `${game}: frames, ${name}`,
    `${(100 * onTime).toFixed(1)}% of ${gaps.length} on time, worst ${ms(percentile(gaps, 1))}`,
    {
      is: '99% within 16.7 ms',
      met: onTime >= 0.99,
    },
  );
}

const usage = (window: GameWindow) => usageOf(window.app.process().pid);

export async function benchPaused(game: string, bench: GameBench): Promise<void> {
  const window = await openGame({ playthrough: bench.frames[0].playthrough() });
  await window.page.waitForTimeout(1500);
  await window.blur();
  // The sound system goes to sleep a few seconds after its last note.
  await window.page.waitForTimeout(6000);
  const frames = await window.countFrames();
  const before = usage(window).cpu;
  await new Promise((done) => setTimeout(done, 5000));
  const share = (usage(window).cpu - before) / 5000;
  const drawn = await frames();
  await window.close();
  report(`${game}: in the background`, `${drawn} redraws, ${(100 * share).toFixed(1)}% of a core`, {
    is: 'none, and under 1%',
    met: drawn === 0 && share < 0.01,
  });
}

/** Starts games by the hundred, going round all five, and weighs the app after each hundred. */
export async function benchMemory(games: string[]): Promise<void> {
  const window = await openGame({});
  const weights = [];
  for (let started = 1; started <= 400; started++) {
    await window.menu(`game:${games[started % games.length]}`);
    await window.menu('new');
    if (started % 100 !== 0) continue;
    await window.page.waitForTimeout(8000);
    weights.push(Math.round(usage(window).memory));
  }
  await window.close();
  report('memory after 100, 200, 300 and 400 games and switches', `${weights.join(', ')} MB`, {
    is: 'level (within 5%) after 200',
    met: weights[3] <= 1.05 * weights[1],
  });
}
