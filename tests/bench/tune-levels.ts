// Prints the seconds and the reshuffles for the table in src-core/games/link/levels.ts.
import { link } from '../../src-core/games/link/game.ts';
import { LEVEL_COUNT, levelOptions } from '../../src-core/games/link/levels.ts';
import { MAX_SECONDS } from '../../src-core/games/link/options.ts';
import { casualPlayer } from '../core/link/pace.ts';
import { begin, playOn } from '../support/bots.ts';
import { percentile } from './measure.ts';

const GAMES = 200;
const SLACK = { first: 1.6, last: 1.1 };

console.log('level seconds shuffles');
for (let level = 1; level <= LEVEL_COUNT; level++) {
  const options = { ...levelOptions(level), seconds: MAX_SECONDS, shuffles: 99 };
  const games = Array.from({ length: GAMES }, (_, seed) =>
    playOn(begin(link, options, seed), casualPlayer, { seed }),
  );
  const slack = SLACK.first + ((SLACK.last - SLACK.first) * (level - 1)) / (LEVEL_COUNT - 1);
  const seconds =
    (slack *
      percentile(
        games.map(({ elapsed }) => elapsed),
        0.9,
      )) /
    1000;
  const deadEnds = percentile(
    games.map(({ inputs }) => inputs.filter(([, input]) => input['type'] === 'shuffle').length),
    0.9,
  );
  console.log(level, 5 * Math.ceil(seconds / 5), deadEnds + 1);
}
