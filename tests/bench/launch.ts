import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { ROOT } from '../support/paths.ts';
import { median, ms, report, times } from './measure.ts';
import { usageOf } from './screen.ts';
import { BLANK_APP, newFolder } from './stand.ts';

const ROUNDS = 11;
/** On the screen. Both windows open in its middle, and show a picture here. */
const PICTURE = [870, 560];

/** Launch and memory, with no debugger attached, of the game and of the blank window by turns. */
export async function benchLaunch(screen): Promise<void> {
  const { executable, switches } = findRuntime();
  async function run(which: 'blank' | 'game', data: string, weigh: boolean) {
    const start = performance.now();
    const args = [
      ...switches,
      which === 'blank' ? BLANK_APP : ROOT,
      `--user-data-dir=${data}`,
      '--lan-address=127.0.0.1',
    ];
    const program = spawn(executable, args, { stdio: 'ignore' });
    const time = await screen.untilPicture(PICTURE, start);
    await sleep(weigh ? 3000 : 700);
    const { memory } = usageOf(program.pid);
    program.kill();
    await once(program, 'exit');
    await sleep(300);
    return { time, memory };
  }
  const atMost = (what: string, figures: number[], unit: (value: number) => string, limit: number) => {
    const [floor, ours] = figures;
    report(what, `${unit(ours)}, blank ${unit(floor)}: ${times(ours / floor)}`, {
      is: `at most ${limit}×`,
      met: ours / floor <= limit,
    });
  };

  for (const first of [true, false]) {
    const folders = [newFolder(), newFolder()];
    const rounds = [];
    for (let round = first ? 0 : -2; round < ROUNDS; round++) {
      const [blankData, gameData] = first ? [newFolder(), newFolder()] : folders;
      const weigh = !first && round >= ROUNDS - 3;
      rounds.push([await run('blank', blankData, weigh), await run('game', gameData, weigh)]);
    }
    const medians = (key: string, last: number) =>
      [0, 1].map((side) => median(rounds.slice(-last).map((pair) => pair[side][key])));
    atMost(
      first ? 'launch to a board, the very first time' : 'launch to a board',
      medians('time', ROUNDS),
      ms,
      1.3,
    );
    if (!first)
      atMost('memory (PSS) at the board', medians('memory', 3), (value) => `${Math.round(value)} MB`, 1.25);
  }
}
