// Prints the seconds and the reshuffles for the levels with obstacles in src-core/games/link/levels.ts,
// and then how often the model player wins each level as it is timed now, on other seeds.
import { link } from '../../src-core/games/link/game.ts';
import { effortOf, levelOptions } from '../../src-core/games/link/levels.ts';
import { LEVEL_COUNT, LEVEL_IDS } from '../../src-core/games/link/map.ts';
import { MAX_SECONDS } from '../../src-core/games/link/options.ts';
import { casualPlayer } from '../core/link/pace.ts';
import { begin, playOn } from '../support/bots.ts';
import { percentile } from './measure.ts';

const GAMES = 200;
/** The share of games that the time must cover, and the slack on top, at the first level and at the last. */
const EFFORTS = {
  easy: { share: [0.9, 0.9], slack: [1.7, 1.4] },
  fair: { share: [0.9, 0.85], slack: [1.25, 1.05] },
  hard: { share: [0.8, 0.55], slack: [1, 1] },
};

const play = (options, firstSeed: number) =>
  Array.from({ length: GAMES }, (_, index) =>
    playOn(begin(link, options, firstSeed + index), casualPlayer(), { seed: firstSeed + index }),
  );

console.log('number id effort seconds shuffles won');
for (const [index, id] of LEVEL_IDS.entries()) {
  const along = ([first, last]: number[]) => first + ((last - first) * index) / (LEVEL_COUNT - 1);
  const effort = effortOf(id);
  let tuned = ['-', '-', '-'];
  if (effort) {
    const games = play({ ...levelOptions(id), seconds: MAX_SECONDS, shuffles: 99 }, 0);
    const { share, slack } = EFFORTS[effort];
    const spent = games.map(({ state }) => MAX_SECONDS - state['msLeft'] / 1000);
    const deadEnds = games.map(({ state }) => 99 - state['shuffles']);
    const seconds = 5 * Math.ceil((along(slack) * percentile(spent, along(share))) / 5);
    tuned = [effort, `${seconds}`, `${Math.max(0, percentile(deadEnds, 0.9)) + 1}`];
  }
  const won = play(levelOptions(id), GAMES).filter(({ status }) => status.phase === 'won').length;
  console.log(index + 1, id, ...tuned, `${Math.round((100 * won) / GAMES)}%`);
}
