import { setTimeout as sleep } from 'node:timers/promises';
import { median, megabytes, reportRace, reportRatio } from './measure.ts';
import { BLANK_APP, CHECKOUTS, newFolder, startBare } from './stand.ts';
import { fillWithAYear } from './year.ts';

const WEIGHINGS = 5;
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
    const round = async (weigh = false) => {
      const results = [];
      for (const [side, app] of APPS.entries())
        results.push(await run(app, first ? newFolder() : folders[side], weigh));
      return results;
    };
    // These fill the code caches.
    if (!first) for (let warming = 0; warming < 2; warming++) await round();
    const timed = async () => (await round()).map(({ time }) => [time]);
    await reportRace(() => `launch to a board, ${history}`, timed, { limit: 1.2, fewest: 15, most: 40 });
    if (first) continue;
    const weighed = [];
    for (let count = 0; count < WEIGHINGS; count++) weighed.push(await round(true));
    const weights = APPS.map((_, side) => median(weighed.map((results) => results[side].memory)));
    reportRatio(`memory (PSS) at the board, ${history}`, weights, megabytes, 1.15);
  }
}
