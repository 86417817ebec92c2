import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { ROOT } from '../support/paths.ts';
import { megabytes, report, reportRatio } from './measure.ts';
import { BLANK_APP, newFolder, startBare } from './stand.ts';

const [ROUNDS, GAMES_A_ROUND] = [4, 60];
/** Long enough for the page to free what the games and pages left. */
const REST_MS = 20_000;

/** Goes round all the games and pages by their keys, and weighs the app after each round. A debugger would keep things. */
export async function benchMemory(screen): Promise<void> {
  let floor = 0;
  // The first program on a display also loads the graphics drivers, to ask about them.
  for (let run = 0; run < 2; run++) {
    const blank = startBare(BLANK_APP, newFolder());
    await sleep(3000);
    floor = await blank.stop();
  }
  const app = startBare(ROOT, newFolder(), '--mute-audio', '--lang=en-US');
  await sleep(2500);
  const weights = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let game = 1; game <= GAMES_A_ROUND; game++) {
      await screen.type(110, 'Alt+a', `${(game + 1) % GAME_IDS.length}`, 'Ctrl+n');
      await screen.type(20, 'Up', ' ', 'Left', ' ');
      // Home, statistics, the modes and the scores.
      if (game % GAME_IDS.length === 0)
        await screen.type(
          200,
          'Ctrl+g',
          'Ctrl+t',
          'Escape',
          'Ctrl+m',
          'Escape',
          'Ctrl+h',
          'Escape',
          'Escape',
        );
    }
    await sleep(REST_MS);
    weights.push(app.weigh());
  }
  await app.stop();
  report(`memory after each ${GAMES_A_ROUND} games and switches`, weights.map(megabytes).join(', '), {
    is: 'level (within 5%) after the second',
    met: weights.at(-1) <= 1.05 * weights[1],
  });
  reportRatio('memory after long play of everything', [floor, weights.at(-1)], megabytes, 1.25);
}
