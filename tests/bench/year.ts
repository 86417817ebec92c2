import { GAMES } from '../../src-core/games/index.ts';
import { link } from '../../src-core/games/link/game.ts';
import { dailyOptions, levelOptions } from '../../src-core/games/link/levels.ts';
import { LEVEL_IDS } from '../../src-core/games/link/map.ts';
import { linkBot } from '../core/link/bot.ts';
import { begin, playOn } from '../support/bots.ts';
import { keepGame } from '../support/career.ts';
import { BOTS } from '../support/players.ts';
import { openProfile } from '../support/saves.ts';

/** Each day of a year has a Daily, a level of the Adventure, and a game of one of the others. */
export async function fillWithAYear(folder: string): Promise<void> {
  const { profile } = openProfile(folder);
  for (let day = 0; day < 365; day++) {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const other = GAMES[1 + (day % (GAMES.length - 1))];
    const runs = [
      playOn(begin(link, dailyOptions(date), 3 * day), linkBot, { turns: 400 }),
      playOn(begin(link, levelOptions(LEVEL_IDS[day % LEVEL_IDS.length]), 3 * day + 1), linkBot, {
        turns: 400,
      }),
      playOn(begin(other, other.defaults, 3 * day + 2), BOTS[other.id], { turns: 300 }),
    ];
    runs[2].advance(600_000);
    for (const run of runs) keepGame(profile, run, date);
    await profile.disk.writer.idle();
  }
  keepGame(profile, begin(link), '2027-01-01');
  await profile.disk.close();
}
