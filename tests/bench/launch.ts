import { setTimeout as sleep } from 'node:timers/promises';
import { median, megabytes, ms, reportRatio } from './measure.ts';
import { BLANK_APP, CHECKOUTS, newFolder, startBare } from './stand.ts';
import { fillWithAYear } from './year.ts';

const ROUNDS = 15;
/** On the screen. All the windows open in its middle, and show a picture here. */
const PICTURE = [870, 560];
const APPS = [BLANK_APP, ...CHECKOUTS];

/** Launch and memory, with no debugger attached, of the blank window and of each checkout by turns. */
export async function benchLaunch(screen): Promise<void> {
  async function run(app: string, data: string, weigh: boolean) {
    const { start, stop } = startBare(app, data);
    const time = await screen.untilPicture(PICTURE, start);
    await sleep(weigh ? 3000 : 700);
    const memory = await stop();
    await sleep(300);
    return { time, memory };
  }

  for (const history of ['the very first time', 'again', "with a year's data"]) {
    const first = history === 'the very first time';
    const folders = APPS.map(newFolder);
    if (history.startsWith('with')) await fillWithAYear(folders[1]);
    const results = APPS.map(() => []);
    for (let round = first ? 0 : -2; round < ROUNDS; round++) {
      for (const [side, app] of APPS.entries())
        results[side].push(
          await run(app, first ? newFolder() : folders[side], !first && round >= ROUNDS - 3),
        );
    }
    const medians = (key: string, last: number) =>
      results.map((all) => median(all.slice(-last).map((one) => one[key])));
    reportRatio(`launch to a board, ${history}`, medians('time', ROUNDS), ms, 1.2);
    if (!first) reportRatio(`memory (PSS) at the board, ${history}`, medians('memory', 3), megabytes, 1.15);
  }
}
